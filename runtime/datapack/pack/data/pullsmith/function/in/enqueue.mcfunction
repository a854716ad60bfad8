function pullsmith:in/number
data modify storage pullsmith:work request.player set from entity @s UUID
data modify storage pullsmith:bridge state.queue append from storage pullsmith:work request
