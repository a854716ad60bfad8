execute unless data storage pullsmith:wanted rules.level_up run return 0
$data modify storage pullsmith:work request set value {event:{kind:"level_up",species:"$(species)",from:"$(from)",level:"$(level)",shiny:"$(shiny)"}}
function pullsmith:in/event
