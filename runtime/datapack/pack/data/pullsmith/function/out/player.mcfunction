execute if entity @s[tag=pullsmith.show_on] run scoreboard players set #show pullsmith 1
execute if entity @s[tag=pullsmith.show_off] run scoreboard players set #show pullsmith 0
execute unless score @s pullsmith.viewer matches 1.. store result score @s pullsmith.viewer run scoreboard players add #viewers pullsmith 1
scoreboard players set #given pullsmith 0
scoreboard players set #failed pullsmith 0
scoreboard players set #bit pullsmith 1

# Each element of the list holds only what differs from the one before.
data modify storage pullsmith:work reward set value {t:"",s:"",f:"",l:"",x:"",r:"",a:"",b:"",v:"",c:"minecraft:paper"}
execute store result storage pullsmith:work reward.viewer int 1 run scoreboard players get @s pullsmith.viewer
execute store result storage pullsmith:work reward.sounds int 1 run scoreboard players get #sounds pullsmith
function pullsmith:out/next
