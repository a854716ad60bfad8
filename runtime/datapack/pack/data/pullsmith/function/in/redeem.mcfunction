# Consumes the item and queues the request, or does neither.
function pullsmith:in/debounce

# A player in creative mode can write anything on an item.
execute store result score #length pullsmith run data get storage pullsmith:work request.voucher
execute unless score #length pullsmith matches 1..255 run return 0
execute unless function pullsmith:in/is_open run return 0
scoreboard players set #used pullsmith 0
$function pullsmith:in/consume {hand:"$(hand)"}
execute if score #used pullsmith matches 1 run function pullsmith:in/enqueue
