$data modify entity @e[$(props),tag=pullsmith.packet,limit=1] item.components."minecraft:custom_model_data" set value $(model_start)$(packet)$(model_end)
$execute at @e[$(props),tag=pullsmith.heading,limit=1] run particle minecraft:wax_off $(spot) 0.3 0.05 0.3 4 14 normal
