$data merge entity @e[$(props),tag=pullsmith.light,tag=pullsmith.slot$(slot),limit=1] {start_interpolation:0,interpolation_duration:$(suspense),transformation:$(light)}
$execute if data storage pullsmith:work scene{sounds:1} at @e[$(props),tag=pullsmith.heading,limit=1] run playsound pullsmith:show.shimmer player @a[distance=..16] $(spot)
$scoreboard players set @s pullsmith.wait $(suspense)
data modify storage pullsmith:work stage.cues prepend value {cue:"turn",wait:1}
