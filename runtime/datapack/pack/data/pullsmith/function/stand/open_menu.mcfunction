# A held button repeats every four ticks.
execute if score @s pullsmith.ready > #tick pullsmith run return 0
function pullsmith:in/debounce
data modify storage pullsmith:work request set value {trigger:"gacha"}
data modify storage pullsmith:work request.code set from storage pullsmith:work stand.code
execute if function pullsmith:in/is_open run function pullsmith:in/enqueue
