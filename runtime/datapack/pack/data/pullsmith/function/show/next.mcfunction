$execute unless data storage pullsmith:show viewer$(viewer)[0] run return run title @s reset
$data modify storage pullsmith:work scene set from storage pullsmith:show viewer$(viewer)[0]
execute if data storage pullsmith:work scene.kind run return run function pullsmith:stage/begin with storage pullsmith:work scene
$data remove storage pullsmith:show viewer$(viewer)[0]
function pullsmith:show/line with storage pullsmith:work scene
execute if entity @s[tag=pullsmith.show_off] run return run scoreboard players set @s pullsmith.wait 1
function pullsmith:show/scene with storage pullsmith:work scene
