execute if entity @s[scores={pullsmith.show=1..},tag=!pullsmith.skipping] unless entity @s[scores={pullsmith.sneak=0,pullsmith.deaths=0},tag=!pullsmith.show_off] run function pullsmith:stage/ask_to_skip
scoreboard players remove @s pullsmith.wait 1
execute if score @s pullsmith.wait matches 1.. run return 0
execute store result storage pullsmith:work scene.viewer int 1 run scoreboard players get @s pullsmith.viewer
execute if score @s pullsmith.show matches 1.. run return run function pullsmith:stage/next with storage pullsmith:work scene
function pullsmith:show/next with storage pullsmith:work scene
