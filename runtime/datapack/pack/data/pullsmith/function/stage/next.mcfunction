data remove storage pullsmith:work stage
$data modify storage pullsmith:work stage set from storage pullsmith:show stage$(viewer)
execute if entity @s[tag=pullsmith.skipping] unless data storage pullsmith:work stage.is_skipped run function pullsmith:stage/skip
execute unless data storage pullsmith:work stage.cues[0] run return run function pullsmith:stage/end with storage pullsmith:work scene
data modify storage pullsmith:work stage merge from storage pullsmith:work stage.cues[0]
data remove storage pullsmith:work stage.cues[0]
function pullsmith:stage/run with storage pullsmith:work stage
$data modify storage pullsmith:show stage$(viewer) set from storage pullsmith:work stage
