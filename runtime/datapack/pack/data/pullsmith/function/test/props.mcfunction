# These props belong to no player, so the sweep must remove them.
execute unless loaded ~ ~ ~ run return 2
data modify storage pullsmith:work trial set value {k:"note",g:5,t:"Trial",d:"minecraft:paper"}
function pullsmith:test/reward
function pullsmith:stage/dress
data modify storage pullsmith:work stage set value {id:0,size:"near",kind:"pack",rotation:[0f,0f]}
function pullsmith:stage/prepare with storage pullsmith:work stage
function pullsmith:stage/layout/near_pack_1
data modify storage pullsmith:work scene merge from storage pullsmith:work stage.slots[0]
data modify storage pullsmith:work scene merge from storage pullsmith:work stage.common
function pullsmith:stage/pack/summon with storage pullsmith:work scene
summon minecraft:interaction ~ ~ ~ {Tags:["pullsmith.prop","pullsmith.show0"],width:0f,height:0f}
execute store result score #outcome pullsmith run function pullsmith:test/read_props
function pullsmith:stage/sweep
execute if entity @e[tag=pullsmith.show0] run scoreboard players set #outcome pullsmith 7
kill @e[tag=pullsmith.show0]
return run scoreboard players get #outcome pullsmith
