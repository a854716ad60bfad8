# On a server that has paused, the load function may not have run yet.
execute unless data storage pullsmith:bridge state.serial run function pullsmith:load
data modify storage pullsmith:work request set value {}
function pullsmith:in/grant_field {key:"kind"}
function pullsmith:in/grant_field {key:"player"}
function pullsmith:in/grant_field {key:"id"}
function pullsmith:in/grant_field {key:"amount"}
function pullsmith:in/defer
return 1
