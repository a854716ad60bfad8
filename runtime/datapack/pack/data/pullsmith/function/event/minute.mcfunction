# Time is reported every `step` minutes, which divides each time that a rule names.
scoreboard players set @s pullsmith.ticks 0
execute store result score #minutes pullsmith run scoreboard players add @s pullsmith.minutes 1
execute unless data storage pullsmith:wanted rules.step run return 0
execute store result score #step pullsmith run data get storage pullsmith:wanted rules.step
data modify storage pullsmith:work request set value {event:{kind:"play_time"}}
execute store result storage pullsmith:work request.event.minutes int 1 run scoreboard players get #minutes pullsmith
execute store result storage pullsmith:work request.event.from int 1 run scoreboard players operation #minutes pullsmith -= #step pullsmith
scoreboard players operation #minutes pullsmith %= #step pullsmith
execute if score #minutes pullsmith matches 0 run function pullsmith:in/event
