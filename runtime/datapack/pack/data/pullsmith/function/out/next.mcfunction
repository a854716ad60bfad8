execute unless data storage pullsmith:work list[0] run return 0
data modify storage pullsmith:work reward merge from storage pullsmith:work list[0]

# In creative mode the game deletes what does not fit, where it would otherwise drop it.
execute if entity @s[gamemode=creative] if data entity @s Inventory[35] unless data storage pullsmith:work reward{k:"pokemon"} unless data storage pullsmith:work reward{k:"note"} run return run function pullsmith:notices/show {notice:"inventory_full",place:"actionbar"}
execute if data storage pullsmith:work reward{k:"pokemon"} if function pullsmith:out/is_pc_full run return 0
data remove storage pullsmith:work list[0]

# It counts as failed until it is known to be given.
execute store result storage pullsmith:bridge state.given int 1 run scoreboard players add #given pullsmith 1
execute store result storage pullsmith:bridge state.failed int 1 run scoreboard players operation #failed pullsmith += #bit pullsmith
scoreboard players set #ok pullsmith 0
function pullsmith:show/look
function pullsmith:out/item_text
function pullsmith:out/unquote with storage pullsmith:work reward
function pullsmith:out/give with storage pullsmith:work reward
execute if score #ok pullsmith matches 1 store result storage pullsmith:bridge state.failed int 1 run scoreboard players operation #failed pullsmith -= #bit pullsmith
execute if score #ok pullsmith matches 1 run function pullsmith:show/add with storage pullsmith:work reward
scoreboard players operation #bit pullsmith += #bit pullsmith
function pullsmith:out/next
