# A click that was meant for the last card must not open another pack.
execute if entity @s[tag=pullsmith.staged] run function pullsmith:in/debounce
tag @s remove pullsmith.invited
tag @s remove pullsmith.staged
tag @s remove pullsmith.skipping
function pullsmith:stage/with_id {then:"remove_props"}
scoreboard players set @s pullsmith.show 0
scoreboard players set @s pullsmith.wait 1
$data remove storage pullsmith:show stage$(viewer)
