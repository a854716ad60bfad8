# Each of Pullsmith's polls sets #heard.
execute if score #heard pullsmith matches 1 run scoreboard players set #silence pullsmith 0
scoreboard players set #heard pullsmith 0
execute if score #silence pullsmith matches ..59 run scoreboard players add #silence pullsmith 1

# Whoever was not here last tick has joined, and Pullsmith then asks for the list of players.
execute as @a unless score @s pullsmith.seen = #tick pullsmith store result storage pullsmith:bridge state.joins int 1 run scoreboard players add #joins pullsmith 1
scoreboard players add #tick pullsmith 1
scoreboard players operation @a pullsmith.seen = #tick pullsmith

scoreboard players enable @a gacha
scoreboard players enable @a gachamenu
scoreboard players enable @a gachabanner
scoreboard players enable @a gachacard
execute as @a unless score @s gacha matches 0 run function pullsmith:in/trigger {trigger:"gacha"}
execute as @a unless score @s gachamenu matches 0 run function pullsmith:in/trigger {trigger:"gachamenu"}
execute as @a unless score @s gachabanner matches 0 run function pullsmith:in/trigger {trigger:"gachabanner"}
execute as @a unless score @s gachacard matches 0 run function pullsmith:in/put_back
execute as @a[scores={pullsmith.used=1..}] run function pullsmith:in/use
execute as @a[scores={pullsmith.wait=1..}] at @s run function pullsmith:show/tick
execute if score #clickers pullsmith matches 1.. run function pullsmith:stage/clickers
execute if data storage pullsmith:bridge state.stands[0] run function pullsmith:stand/clicks
scoreboard players remove @a[scores={pullsmith.spam=1..}] pullsmith.spam 1
execute as @a[tag=pullsmith.screen_due,scores={pullsmith.spam=..160}] run function pullsmith:screen/show
function pullsmith:cards/find

scoreboard players remove #until_sweep pullsmith 1
execute if score #until_sweep pullsmith matches ..0 run function pullsmith:sweep

scoreboard players add @a pullsmith.ticks 1
execute as @a[scores={pullsmith.ticks=1200..}] run function pullsmith:event/minute
execute if data storage pullsmith:wanted rules.advancements[0] run function pullsmith:event/next_advancement
