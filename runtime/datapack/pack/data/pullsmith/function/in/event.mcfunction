# A Pokémon's owner may be no player. Events are dropped once the backlog is long, but grants never are.
execute unless entity @s[type=minecraft:player] run return 0
execute if data storage pullsmith:bridge backlog[9999] run return 0
data modify storage pullsmith:work request.player set from entity @s UUID
function pullsmith:in/defer
return 1
