$data modify storage pullsmith:work typed set value {player:"$(player)",id:"$(offer)",amount:"1",kind:"offer"}
return run function pullsmith:in/grant
