$execute store success score #used pullsmith run item modify entity @s weapon.$(hand) {function:"minecraft:set_count",count:-1,add:true}
