execute store result storage pullsmith:work request.number int 1 run scoreboard players add #requests pullsmith 1
data modify storage pullsmith:work request.boot set from storage pullsmith:bridge state.boot
