# One stand replaces another, so placing it twice does no harm. Its pedestal remembers what it shows.
execute if entity @e[tag=pullsmith.stand,distance=..0.6] run function pullsmith:stand/recount
kill @e[tag=pullsmith.stand,distance=..0.6]
$summon minecraft:item_display ~ ~ ~ {Tags:["pullsmith.stand","pullsmith.pedestal"],item_display:"none",transformation:{translation:[0f,0.35f,0f],scale:[0.7f,0.7f,0.7f],left_rotation:[0f,0f,0f,1f],right_rotation:[0f,0f,0f,1f]},item:{id:"minecraft:lodestone",count:1,components:{"minecraft:custom_data":{pullsmith:{stand:"$(key)"}}}}}
summon minecraft:text_display ~ ~ ~ {Tags:["pullsmith.stand","pullsmith.caption"],billboard:"vertical",brightness:{sky:15,block:15},alignment:"center",line_width:220,transformation:{translation:[0f,0.76f,0f],scale:[0.5f,0.5f,0.5f],left_rotation:[0f,0f,0f,1f],right_rotation:[0f,0f,0f,1f]}}
summon minecraft:text_display ~ ~ ~ {Tags:["pullsmith.stand","pullsmith.art"],billboard:"vertical",brightness:{sky:15,block:15},alignment:"center",background:0,transformation:{translation:[0f,2.1f,0f],scale:[1.3f,1.3f,1.3f],left_rotation:[0f,0f,0f,1f],right_rotation:[0f,0f,0f,1f]}}
summon minecraft:item_display ~ ~ ~ {Tags:["pullsmith.stand","pullsmith.exhibit"],billboard:"vertical",brightness:{sky:15,block:15},item_display:"none",transformation:{translation:[0f,2.1f,0f],scale:[1.2f,1.2f,1.2f],left_rotation:[0f,0f,0f,1f],right_rotation:[0f,1f,0f,0f]}}
summon minecraft:interaction ~ ~ ~ {Tags:["pullsmith.stand"],width:1.5f,height:2.7f,response:1b}
execute as @e[tag=pullsmith.pedestal,distance=..0.1] run function pullsmith:stand/draw
