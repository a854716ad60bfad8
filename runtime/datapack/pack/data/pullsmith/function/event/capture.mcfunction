# The self-test reports whether Cobblemon has ever called.
scoreboard players set #has_callbacks pullsmith 1
execute unless data storage pullsmith:wanted rules.capture run return 0
$data modify storage pullsmith:work request set value {event:{kind:"capture",species:"$(species)",level:"$(level)",shiny:"$(shiny)"}}
function pullsmith:in/event
