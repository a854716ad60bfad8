# With the show off, or far behind, a line of chat stands for the scene.
execute if score #show pullsmith matches 0 run return run function pullsmith:show/line with storage pullsmith:work reward
$execute unless data storage pullsmith:work reward{g:0} if data storage pullsmith:show viewer$(viewer)[-1].awaited run return run function pullsmith:show/gather with storage pullsmith:work reward
$execute if data storage pullsmith:show viewer$(viewer)[35] run return run function pullsmith:show/line with storage pullsmith:work reward
$execute store result score #waiting pullsmith if data storage pullsmith:show viewer$(viewer)[{g:0}]
execute if data storage pullsmith:work reward{g:0} if score #waiting pullsmith matches 3.. run return run function pullsmith:show/line with storage pullsmith:work reward
$data modify storage pullsmith:show viewer$(viewer) append from storage pullsmith:work reward
execute if data storage pullsmith:work reward{g:0} run function pullsmith:show/expect with storage pullsmith:work reward
execute unless score @s pullsmith.wait matches 1.. run scoreboard players set @s pullsmith.wait 1
