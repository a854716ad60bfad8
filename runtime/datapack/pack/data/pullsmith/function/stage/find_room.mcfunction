execute store result score #shows pullsmith if entity @a[tag=pullsmith.staged,scores={pullsmith.show=1..}]
execute if score #shows pullsmith >= #most_shows pullsmith run return 0
tag @s add pullsmith.placing
execute anchored eyes positioned ^ ^ ^ run function pullsmith:stage/choose_size
tag @s remove pullsmith.placing
