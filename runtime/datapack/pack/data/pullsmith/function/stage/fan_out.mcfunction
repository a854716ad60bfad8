$data merge entity @e[$(props),tag=pullsmith.body,tag=pullsmith.slot$(slot),limit=1] {start_interpolation:0,interpolation_duration:6,transformation:$(body)}
