# A macro fails whole if the game lacks one of its commands.
$runmolang "0" $(nobody)
$opendialogue pullsmith:menu $(nobody)
return 1
