# The item is marked, and is taken back in the same tick. Without a free slot it would fall to the ground.
execute if data entity @s Inventory[35] run return 2
execute if entity @s[nbt={Health:0.0f}] run return 2
function pullsmith:test/reward
function pullsmith:out/give with storage pullsmith:work reward
execute store result score #cleared pullsmith run clear @s *[minecraft:custom_data~{pullsmith:{voucher:"trial"}}]
return run execute if score #cleared pullsmith matches 1
