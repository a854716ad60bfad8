# Cobblemon loses a gift when the party and the PC are both full. Only a script can tell, and it answers with a tag.
tag @s remove pullsmith.pc_full
function pullsmith:out/script {script:"pc_full"}
execute unless entity @s[tag=pullsmith.pc_full] run return 0
function pullsmith:notices/show {notice:"pc_full",place:"actionbar"}
return 1
