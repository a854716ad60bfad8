scoreboard players operation @s pullsmith.ready = #tick pullsmith
scoreboard players add @s pullsmith.ready 10
