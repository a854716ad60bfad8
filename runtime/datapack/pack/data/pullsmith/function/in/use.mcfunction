scoreboard players set @s pullsmith.used 0

# A held button repeats every four ticks.
execute if score @s pullsmith.ready > #tick pullsmith run return 0

# A player who has been told to click to turn a card means no more than that, even if their clicker is gone.
execute if entity @s[tag=pullsmith.invited,tag=pullsmith.staged,scores={pullsmith.show=1..}] run return run scoreboard players set @s pullsmith.wait 1
data modify storage pullsmith:work request set value {}
execute if items entity @s weapon.mainhand minecraft:warped_fungus_on_a_stick[minecraft:custom_data~{pullsmith:{redeem:1b}}] run return run function pullsmith:in/mainhand
execute if items entity @s weapon.offhand minecraft:warped_fungus_on_a_stick[minecraft:custom_data~{pullsmith:{redeem:1b}}] run function pullsmith:in/offhand
