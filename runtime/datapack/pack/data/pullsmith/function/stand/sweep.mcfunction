# The edition rises when Pullsmith describes a stand anew. A stand in an unloaded chunk catches up later.
scoreboard players add @e[type=minecraft:item_display,tag=pullsmith.pedestal] pullsmith.edition 0
execute store result storage pullsmith:work stand.outdated int 1 run scoreboard players remove #edition pullsmith 1
scoreboard players add #edition pullsmith 1
function pullsmith:stand/draw_outdated with storage pullsmith:work stand
