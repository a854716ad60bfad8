# This shows a notice in the player's language, or else in the server's, or else in English.
function pullsmith:notices/built_in
function pullsmith:notices/choose {language:0}
execute store result storage pullsmith:work notices.language int 1 run scoreboard players add @s pullsmith.language 0
function pullsmith:notices/choose with storage pullsmith:work notices
$data modify storage pullsmith:work notices.text set from storage pullsmith:work notices.$(notice)
$function pullsmith:notices/$(place) with storage pullsmith:work notices
