# This copies the reward as a scene, with the item that shows it. One that has a picture instead gets paper.
data modify storage pullsmith:work scene set from storage pullsmith:work reward
function pullsmith:stage/dialect
execute if data storage pullsmith:work scene{k:"card"} run data modify storage pullsmith:work scene.d set from storage pullsmith:work scene.c
execute if data storage pullsmith:work scene{k:"mod_card"} run data modify storage pullsmith:work scene.d set value "cobblemontcg:tcg_card"
execute if data storage pullsmith:work scene{k:"voucher"} run data modify storage pullsmith:work scene.d set value "minecraft:warped_fungus_on_a_stick"
data modify storage pullsmith:work scene.item set from storage pullsmith:work scene.d
execute if data storage pullsmith:work scene{d:""} run data modify storage pullsmith:work scene.item set value "minecraft:paper"
