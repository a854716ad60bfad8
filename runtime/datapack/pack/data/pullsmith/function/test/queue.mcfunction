# The request is taken out again before Pullsmith can read it.
data modify storage pullsmith:work request set value {trigger:"trial"}
function pullsmith:in/enqueue
execute unless data storage pullsmith:bridge state.queue[{trigger:"trial"}] run return 0
execute store success score #ok pullsmith if data storage pullsmith:bridge state.queue[-1].player
data remove storage pullsmith:bridge state.queue[-1]
execute if entity @s run return run scoreboard players get #ok pullsmith
return 1
