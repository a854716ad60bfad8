# Copies the card's item_name to its custom_name. The name is read from storage, never pasted into a command.
$execute unless items entity @s container.$(slot) minecraft:paper[minecraft:custom_data~{pullsmith:{}},!minecraft:custom_name] run return 0
data remove storage pullsmith:work card.name
$data modify storage pullsmith:work card.name set from entity @s Inventory[{Slot:$(slot)b}].components."minecraft:item_name"
$execute if data storage pullsmith:work card.name run item modify entity @s container.$(slot) {function:"minecraft:set_name",type:"minecraft:set_name",entity:"this",target:"custom_name",name:{storage:"pullsmith:work",nbt:"card.name",interpret:true,italic:false}}
