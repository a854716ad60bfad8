function pullsmith:show/number_viewer
scoreboard players add @s pullsmith.spam 0
tag @s remove pullsmith.screen_due
function pullsmith:screen/with_viewer {then:"store"}
execute if data storage pullsmith:work screen{last:0} run return 1
return run function pullsmith:screen/open
