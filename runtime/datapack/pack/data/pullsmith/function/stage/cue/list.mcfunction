data modify storage pullsmith:work stage.hand append from storage pullsmith:work stage.scenes[]
data modify storage pullsmith:work stage.scenes set value []
execute unless data storage pullsmith:work stage.hand[0] run return 0
function pullsmith:show/line with storage pullsmith:work stage.hand[0]
data remove storage pullsmith:work stage.hand[0]
data modify storage pullsmith:work stage.cues prepend value {cue:"list",wait:1}
