execute unless entity @e[tag=pullsmith.pedestal,distance=..5] run return run tellraw @s {"text":"There is no stand within 5 blocks.","color":"red"}
execute at @e[tag=pullsmith.pedestal,distance=..5,sort=nearest,limit=1] run kill @e[tag=pullsmith.stand,distance=..0.1]
function pullsmith:stand/recount
return 1
