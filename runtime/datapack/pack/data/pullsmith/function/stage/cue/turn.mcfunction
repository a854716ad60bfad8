data modify storage pullsmith:work scene set from storage pullsmith:work stage.hand[0]
data remove storage pullsmith:work stage.hand[0]
data modify storage pullsmith:work stage.best set from storage pullsmith:work scene
data modify storage pullsmith:work stage.cues prepend value {cue:"reveal",wait:1}
function pullsmith:show/line with storage pullsmith:work scene
execute if entity @s[tag=pullsmith.staged] run return run function pullsmith:stage/turn with storage pullsmith:work scene
function pullsmith:show/scene with storage pullsmith:work scene
