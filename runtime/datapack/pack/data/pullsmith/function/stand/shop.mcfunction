function pullsmith:stand/place {key:"shop"}
return 1
