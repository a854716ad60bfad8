# An item's fallbacks are the scene's title and subtitle, unless the instruction has its own.
data modify storage pullsmith:work reward.item_t set from storage pullsmith:work reward.t
data modify storage pullsmith:work reward.item_s set from storage pullsmith:work reward.s
execute unless data storage pullsmith:work reward{a:""} run data modify storage pullsmith:work reward.item_t set from storage pullsmith:work reward.a
execute unless data storage pullsmith:work reward{b:""} run data modify storage pullsmith:work reward.item_s set from storage pullsmith:work reward.b
