$data merge entity @e[$(props),tag=pullsmith.body,tag=pullsmith.slot$(slot),limit=1] {start_interpolation:0,interpolation_duration:5,transformation:{right_rotation:$(face_up)}}
$data merge entity @e[$(props),tag=pullsmith.picture,tag=pullsmith.slot$(slot),limit=1] {start_interpolation:0,interpolation_duration:5,transformation:$(picture)}
$data merge entity @e[$(props),tag=pullsmith.label,tag=pullsmith.slot$(slot),limit=1] {start_interpolation:0,interpolation_duration:5,transformation:$(caption)}
function pullsmith:stage/title with storage pullsmith:work scene
$execute if data storage pullsmith:work scene{sounds:1} at @e[$(props),tag=pullsmith.heading,limit=1] run playsound $(sound) player @a[distance=..16] $(spot) 1 $(pitch)
$execute unless data storage pullsmith:work scene{suspense:0} at @e[$(props),tag=pullsmith.heading,limit=1] run particle minecraft:end_rod $(spot) 0.2 0.2 0.2 0.05 $(suspense) normal
$execute if data storage pullsmith:work scene{g:5} at @e[$(props),tag=pullsmith.heading,limit=1] run particle minecraft:totem_of_undying $(spot) 0.2 0.2 0.2 0.4 60 normal
$scoreboard players set @s pullsmith.wait $(pace)
