execute unless score @s pullsmith.viewer matches 1.. store result score @s pullsmith.viewer run scoreboard players add #viewers pullsmith 1
