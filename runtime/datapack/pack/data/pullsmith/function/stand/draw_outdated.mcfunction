$execute as @e[type=minecraft:item_display,tag=pullsmith.pedestal,scores={pullsmith.edition=..$(outdated)},sort=random,limit=8] at @s run function pullsmith:stand/draw
