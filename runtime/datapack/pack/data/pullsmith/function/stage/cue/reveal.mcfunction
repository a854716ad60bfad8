execute unless data storage pullsmith:work stage.hand[0] run return 0
data modify storage pullsmith:work scene set from storage pullsmith:work stage.hand[0]
execute if entity @s[tag=pullsmith.staged] unless data storage pullsmith:work scene{suspense:0} run return run function pullsmith:stage/suspense with storage pullsmith:work scene
function pullsmith:stage/cue/turn
