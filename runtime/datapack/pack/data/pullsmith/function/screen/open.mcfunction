# Each click in a dialog is a command, and closes it. The next waits until one more could not get the player kicked.
execute if score @s pullsmith.spam matches 161.. run tag @s add pullsmith.screen_due
execute if score @s pullsmith.spam matches ..160 run return run function pullsmith:screen/show
return 1
