# Every reward and acknowledgement goes through this function. It runs only on top of the step that it names, so it never runs twice.
# It returns 1 if it did not run, 2 if it gave the whole list, and 3 if the state tells more.
$execute unless data storage pullsmith:bridge {state:{boot:$(boot),serial:$(was)}} run return 1
$data modify storage pullsmith:bridge state merge value {serial:$(id),given:0,failed:0}
$scoreboard players set #ack pullsmith $(ack)
function pullsmith:out/ack
function pullsmith:in/refill
$data modify storage pullsmith:work list set value $(list)
$scoreboard players set #sounds pullsmith $(sounds)
$scoreboard players set #show pullsmith $(show)
$execute as $(to) at @s unless entity @s[nbt={Health:0.0f}] run function pullsmith:out/player
execute if data storage pullsmith:work list[0] run return 3
execute unless data storage pullsmith:bridge {state:{failed:0}} run return 3
return 2
