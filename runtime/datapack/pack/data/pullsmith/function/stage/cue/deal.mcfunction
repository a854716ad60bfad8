# A client must have seen an entity before it can glide, so each card moves one cue after it is summoned.
execute if data storage pullsmith:work stage.hand[0] run function pullsmith:stage/fan_out with storage pullsmith:work stage.hand[-1]
execute unless data storage pullsmith:work stage.scenes[0] run return 0
data modify storage pullsmith:work scene set from storage pullsmith:work stage.scenes[0]
data modify storage pullsmith:work scene merge from storage pullsmith:work stage.slots[0]
data modify storage pullsmith:work scene merge from storage pullsmith:work stage.common
data remove storage pullsmith:work stage.scenes[0]
data remove storage pullsmith:work stage.slots[0]
data modify storage pullsmith:work stage.hand append from storage pullsmith:work scene
$execute at @e[$(props),tag=pullsmith.heading,limit=1] run function pullsmith:stage/$(kind)/summon with storage pullsmith:work scene
$data modify storage pullsmith:work stage.cues prepend value {cue:"deal",wait:$(wait)}
