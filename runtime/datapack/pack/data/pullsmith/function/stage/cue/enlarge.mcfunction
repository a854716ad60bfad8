$kill @e[$(props),tag=pullsmith.body,tag=!pullsmith.slot$(slot)]
$data merge entity @e[$(props),tag=pullsmith.body,tag=pullsmith.slot$(slot),limit=1] {start_interpolation:0,interpolation_duration:7,transformation:$(large_body)}
$data merge entity @e[$(props),tag=pullsmith.picture,tag=pullsmith.slot$(slot),limit=1] {start_interpolation:0,interpolation_duration:7,transformation:$(large_picture)}
$data merge entity @e[$(props),tag=pullsmith.label,tag=pullsmith.slot$(slot),limit=1] {start_interpolation:0,interpolation_duration:7,transformation:$(large_caption)}
$data merge entity @e[$(props),tag=pullsmith.light,tag=pullsmith.slot$(slot),limit=1] {start_interpolation:0,interpolation_duration:7,transformation:$(large_light)}
