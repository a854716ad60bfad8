$execute if data storage pullsmith:work stage{sounds:1} at @e[$(props),tag=pullsmith.heading,limit=1] run playsound pullsmith:show.$(name) player @a[distance=..16] ~ ~ ~
