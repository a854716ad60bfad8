$data modify storage pullsmith:work typed set value {player:"$(player)",id:"$(card)",amount:"$(amount)",kind:"card"}
return run function pullsmith:in/grant
