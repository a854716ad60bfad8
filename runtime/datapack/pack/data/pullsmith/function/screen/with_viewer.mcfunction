execute store result storage pullsmith:work screen.viewer int 1 run scoreboard players get @s pullsmith.viewer
$function pullsmith:screen/$(then) with storage pullsmith:work screen
