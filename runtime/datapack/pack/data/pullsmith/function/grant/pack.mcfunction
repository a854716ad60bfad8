$data modify storage pullsmith:work typed set value {player:"$(player)",id:"$(set)",amount:"$(amount)",kind:"pack"}
return run function pullsmith:in/grant
