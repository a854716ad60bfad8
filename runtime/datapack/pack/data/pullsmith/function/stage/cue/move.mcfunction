$execute as @e[$(props),tag=pullsmith.$(part)] run data merge entity @s {start_interpolation:0,interpolation_duration:$(duration),transformation:$(pose)}
