# This removes each prop whose player is not beside it, whatever took them away and whenever its chunk is loaded.
execute unless entity @e[tag=pullsmith.prop,limit=1] run return 0
tag @e[tag=pullsmith.prop] add pullsmith.orphan
execute as @a[tag=pullsmith.staged] at @s run function pullsmith:stage/with_id {then:"keep_props"}
kill @e[tag=pullsmith.orphan]
