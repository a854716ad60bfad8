# The best card ends large, if it is a rare one.
execute unless data storage pullsmith:work stage.best run return 0
execute if data storage pullsmith:work stage.best{suspense:0} run return 0
data modify storage pullsmith:work stage.cues prepend from storage pullsmith:work stage.finale[]
data modify storage pullsmith:work stage.slot set from storage pullsmith:work stage.best.slot
