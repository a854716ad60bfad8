execute if data storage pullsmith:work stage{label:""} run return 0
$tellraw @s {"text":" $(label)","color":"yellow"}
$data modify entity @e[$(props),tag=pullsmith.heading,limit=1] text set value $(quote){"text":"$(shown_label)","color":"yellow"}$(quote)
data modify storage pullsmith:work stage.label set value ""
