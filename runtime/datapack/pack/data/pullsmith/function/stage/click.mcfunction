$execute on $(by) if entity @s[tag=pullsmith.staged,distance=..0.05] run scoreboard players set @s pullsmith.wait 1
$data remove entity @s $(action)
