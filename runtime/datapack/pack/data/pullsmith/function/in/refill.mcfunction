# They take only a part of the queue, so that there is always room for a click.
execute if data storage pullsmith:bridge state.queue[47] run return 0
execute unless data storage pullsmith:bridge backlog[0] run return 0
data modify storage pullsmith:bridge state.queue append from storage pullsmith:bridge backlog[0]
data remove storage pullsmith:bridge backlog[0]
function pullsmith:in/refill
