$data modify storage pullsmith:work typed set value {player:"$(player)",id:"$(currency)",amount:"$(amount)",kind:"currency"}
return run function pullsmith:in/grant
