execute store result storage pullsmith:work card.slot int 1 run scoreboard players get #slot pullsmith
function pullsmith:cards/rename with storage pullsmith:work card
scoreboard players add #slot pullsmith 1
execute if score #slot pullsmith matches ..35 run return run function pullsmith:cards/each_slot
scoreboard players set #slot pullsmith 0
