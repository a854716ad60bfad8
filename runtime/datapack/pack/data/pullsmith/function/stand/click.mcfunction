data modify storage pullsmith:work stand set value {code:1}
execute as @e[tag=pullsmith.pedestal,distance=..0.1,limit=1] run function pullsmith:stand/read
$execute on $(by) run function pullsmith:stand/open_menu
$data remove entity @s $(action)
