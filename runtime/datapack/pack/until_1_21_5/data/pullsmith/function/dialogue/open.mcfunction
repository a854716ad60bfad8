$runmolang "t.data = q.player.data(); $(script)" @s
$opendialogue pullsmith:menu $(player)
