# A page comes in as many commands as it needs. This returns 0 if the player is to be sent it in chat instead.
scoreboard players set #ok pullsmith 0
$data modify storage pullsmith:work screen set value {first:$(first),last:$(last),pieces:$(pieces)}
$execute as $(to) unless entity @s[tag=pullsmith.chat_menus] store result score #ok pullsmith run function pullsmith:screen/receive
return run scoreboard players get #ok pullsmith
