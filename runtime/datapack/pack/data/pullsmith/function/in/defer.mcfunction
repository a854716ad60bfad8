# Grants and events wait in the backlog for as long as Pullsmith is away.
function pullsmith:in/number
# A plugin may grant before the pack has loaded, when a crash has rewound the number and the boot is still the old one.
execute store result storage pullsmith:work request.boot int 1 run random value 1..2000000000
data modify storage pullsmith:bridge backlog append from storage pullsmith:work request
function pullsmith:in/refill
