tag @s add pullsmith.skipping
scoreboard players set @s pullsmith.wait 1
