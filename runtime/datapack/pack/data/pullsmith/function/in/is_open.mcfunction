execute if score #silence pullsmith matches 60.. run function pullsmith:notices/show {notice:"away",place:"chat"}
execute if score #silence pullsmith matches 60.. run return 0

# The game prints no more than 128 elements of a list.
execute unless data storage pullsmith:bridge state.queue[99] run return 1
function pullsmith:notices/show {notice:"busy",place:"chat"}
return 0
