execute as @e[type=minecraft:interaction,tag=pullsmith.stand,nbt={interaction:{}}] at @s run function pullsmith:stand/click {action:"interaction",by:"target"}
execute as @e[type=minecraft:interaction,tag=pullsmith.stand,nbt={attack:{}}] at @s run function pullsmith:stand/click {action:"attack",by:"attacker"}
