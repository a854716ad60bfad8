# The clicker surrounds a standing player's eyes and lies inside their own hitbox, so it is in nobody else's way.
execute unless entity @s[tag=pullsmith.staged] run return 0
tag @s add pullsmith.invited
function pullsmith:notices/show {notice:"show_hint",place:"actionbar"}
$execute anchored eyes positioned ^ ^ ^ positioned ~ ~-1.62 ~ if entity @s[distance=..0.05] run summon minecraft:interaction ~ ~1.47 ~ {Tags:[$(tags),"pullsmith.clicker"],width:0.3f,height:0.28f,response:1b}
scoreboard players set #clickers pullsmith 1
