# The props are gone once their player has been away, and titles then tell the rest.
$execute unless entity @e[$(props),limit=1] run tag @s remove pullsmith.staged
$scoreboard players set @s pullsmith.wait $(wait)
$function pullsmith:stage/cue/$(cue) with storage pullsmith:work stage
