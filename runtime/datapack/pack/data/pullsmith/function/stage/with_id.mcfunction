execute store result storage pullsmith:work show.id int 1 run scoreboard players get @s pullsmith.show
$function pullsmith:stage/$(then) with storage pullsmith:work show
