# The recipe book takes any paper that has no custom_name, and cards from version 1 of this pack have none.
scoreboard players set #slot pullsmith 0
execute as @a if items entity @s container.* minecraft:paper[minecraft:custom_data~{pullsmith:{}},!minecraft:custom_name] run function pullsmith:cards/each_slot
