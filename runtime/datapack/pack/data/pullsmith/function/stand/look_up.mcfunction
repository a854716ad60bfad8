# Pullsmith describes the stands that its polls list.
$execute unless data storage pullsmith:bridge state{stands:["$(key)"]} unless data storage pullsmith:bridge state.stands[63] run data modify storage pullsmith:bridge state.stands append value "$(key)"
$data modify storage pullsmith:work stand merge from storage pullsmith:stands looks."$(key)"
