# The script reads what the callbacks and the check for a full PC do, and answers as each of them does.
tag @s remove pullsmith.trial
data modify storage pullsmith:work trial set value {}
function pullsmith:out/script {script:"trial"}
execute store success score #ok pullsmith run tag @s remove pullsmith.trial
execute if score #ok pullsmith matches 0 run return 3
execute unless data storage pullsmith:work trial.owned run return 4
return 1
