return run function pullsmith:screen/show
