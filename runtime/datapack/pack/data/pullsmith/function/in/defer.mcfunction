# Grants and events wait in the backlog for as long as Pullsmith is away.
function pullsmith:in/number
data modify storage pullsmith:bridge backlog append from storage pullsmith:work request
function pullsmith:in/refill
