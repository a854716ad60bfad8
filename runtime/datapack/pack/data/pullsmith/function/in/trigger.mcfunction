$data modify storage pullsmith:work request set value {trigger:"$(trigger)"}
$execute store result storage pullsmith:work request.code int 1 run scoreboard players get @s $(trigger)
$scoreboard players set @s $(trigger) 0

# This follows the game's own count, which kicks a player above 200.
scoreboard players add @s pullsmith.spam 20
execute if function pullsmith:in/is_open run function pullsmith:in/enqueue
