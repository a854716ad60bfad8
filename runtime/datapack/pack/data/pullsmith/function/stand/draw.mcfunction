scoreboard players operation @s pullsmith.edition = #edition pullsmith
function pullsmith:stand/read
data modify entity @e[tag=pullsmith.caption,distance=..0.1,limit=1] text set from storage pullsmith:work stand.caption
data modify entity @e[tag=pullsmith.art,distance=..0.1,limit=1] text set from storage pullsmith:work stand.art
data remove entity @e[tag=pullsmith.exhibit,distance=..0.1,limit=1] item
data modify entity @e[tag=pullsmith.exhibit,distance=..0.1,limit=1] item set from storage pullsmith:work stand.item
