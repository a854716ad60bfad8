# This runs twice a second.
scoreboard players set #until_sweep pullsmith 10
function pullsmith:stage/sweep
function pullsmith:stand/sweep
