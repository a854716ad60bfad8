$kill @e[$(props),tag=pullsmith.label,tag=!pullsmith.slot$(slot)]
$kill @e[$(props),tag=pullsmith.light,tag=!pullsmith.slot$(slot)]
$kill @e[$(props),tag=pullsmith.picture,tag=!pullsmith.slot$(slot)]
$execute as @e[$(props),tag=pullsmith.body,tag=!pullsmith.slot$(slot)] run data merge entity @s {start_interpolation:0,interpolation_duration:4,transformation:{scale:[0f,0f,0f]}}
