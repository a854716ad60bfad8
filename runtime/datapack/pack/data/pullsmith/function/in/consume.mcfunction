# From 26.3 a modifier is named by `type`. `function` stays for that version's early snapshots.
$execute store success score #used pullsmith run item modify entity @s weapon.$(hand) {function:"minecraft:set_count",type:"minecraft:set_count",count:-1,add:true}
