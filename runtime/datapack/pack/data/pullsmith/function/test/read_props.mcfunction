execute store result score #props pullsmith if entity @e[tag=pullsmith.show0]
execute unless score #props pullsmith matches 4 run return 3
execute unless data entity @e[tag=pullsmith.show0,tag=pullsmith.body,limit=1] item.components."minecraft:custom_model_data" run return 4

# A text that the game could not read is empty.
execute store result score #length pullsmith run data get entity @e[tag=pullsmith.show0,tag=pullsmith.label,limit=1] text
execute unless score #length pullsmith matches 2.. run return 5
execute if data entity @e[tag=pullsmith.show0,tag=pullsmith.label,limit=1] {text:'""'} run return 5
function pullsmith:stage/fan_out with storage pullsmith:work scene
execute store result score #size pullsmith run data get entity @e[tag=pullsmith.show0,tag=pullsmith.body,limit=1] transformation.scale[0] 100
execute unless score #size pullsmith matches 1.. run return 6
return 1
