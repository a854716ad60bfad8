$execute at @e[$(props),tag=pullsmith.heading,limit=1] run particle minecraft:firework ~ ~ ~ 0.1 0.1 0.1 0.15 40 normal
