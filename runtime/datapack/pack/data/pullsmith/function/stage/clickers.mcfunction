scoreboard players set #clickers pullsmith 0
execute as @e[type=minecraft:interaction,tag=pullsmith.clicker] at @s positioned ~ ~-1.47 ~ run function pullsmith:stage/clicker
