$kill @e[tag=pullsmith.show$(id)]
