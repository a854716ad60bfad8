# A stand that Pullsmith has not yet described opens the first page of the menu.
data modify storage pullsmith:work stand set value {code:1}
data modify storage pullsmith:work stand.key set from entity @s item.components."minecraft:custom_data".pullsmith.stand
function pullsmith:stand/look_up with storage pullsmith:work stand
