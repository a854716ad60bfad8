# Only one show begins in a tick, so that the costly cues of many never fall together.
execute if score #began pullsmith = #tick pullsmith run return run scoreboard players set @s pullsmith.wait 1
scoreboard players operation #began pullsmith = #tick pullsmith

# The opening scene stays in the queue, where it gathers the others, until the cue `collect`.
function pullsmith:show/line with storage pullsmith:work scene
function pullsmith:stage/dialect
data modify storage pullsmith:work stage set from storage pullsmith:work scene
data modify storage pullsmith:work stage merge value {size:"near",awaited:-1,hand:[],later:[{cue:"pause",wait:14},{cue:"collect",wait:1}]}
data modify storage pullsmith:work stage.rotation set from entity @s Rotation

# A crash rewinds every counter, and the entities of an earlier show may still be in the world.
execute store result score @s pullsmith.show store result storage pullsmith:work stage.id int 1 run random value 1..2000000000
scoreboard players set @s pullsmith.sneak 0
scoreboard players set @s pullsmith.deaths 0
tag @s remove pullsmith.skipping
tag @s remove pullsmith.invited
tag @s remove pullsmith.staged
execute unless entity @s[tag=pullsmith.show_titles] unless entity @s[tag=pullsmith.show_off] run function pullsmith:stage/find_room
function pullsmith:stage/prepare with storage pullsmith:work stage
execute if entity @s[tag=pullsmith.staged] run function pullsmith:stage/open with storage pullsmith:work stage
execute unless entity @s[tag=pullsmith.staged] run function pullsmith:stage/use_titles
$data modify storage pullsmith:show stage$(viewer) set from storage pullsmith:work stage
scoreboard players set @s pullsmith.wait 2
