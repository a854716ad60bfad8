scoreboard players set #result pullsmith 0
$data modify storage pullsmith:work trial set value $(trial)
$execute as $(player) at @s store result score #result pullsmith run function pullsmith:test/$(check)
return run scoreboard players get #result pullsmith
