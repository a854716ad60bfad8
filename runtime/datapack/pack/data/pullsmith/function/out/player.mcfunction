execute if entity @s[tag=pullsmith.show_on] run scoreboard players set #show pullsmith 1
execute if entity @s[tag=pullsmith.show_off] run scoreboard players set #show pullsmith 0
function pullsmith:show/number_viewer
scoreboard players set #given pullsmith 0
scoreboard players set #failed pullsmith 0
scoreboard players set #bit pullsmith 1

# Each element of the list holds only what differs from the one before.
function pullsmith:out/defaults
execute store result storage pullsmith:work reward.viewer int 1 run scoreboard players get @s pullsmith.viewer
execute store result storage pullsmith:work reward.sounds int 1 run scoreboard players get #sounds pullsmith
function pullsmith:out/next
