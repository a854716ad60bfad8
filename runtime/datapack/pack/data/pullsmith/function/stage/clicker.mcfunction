# A player who moves gets their clicks back.
execute unless entity @a[tag=pullsmith.staged,distance=..0.05] run return run kill @s
scoreboard players set #clickers pullsmith 1
execute if data entity @s interaction run function pullsmith:stage/click {action:"interaction",by:"target"}
execute if data entity @s attack run function pullsmith:stage/click {action:"attack",by:"attacker"}
