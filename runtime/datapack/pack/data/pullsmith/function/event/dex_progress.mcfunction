execute unless data storage pullsmith:wanted rules.dex_progress run return 0
$data modify storage pullsmith:work request set value {event:{kind:"dex_progress",owned:"$(owned)",percent:"$(percent)"}}
function pullsmith:in/event
