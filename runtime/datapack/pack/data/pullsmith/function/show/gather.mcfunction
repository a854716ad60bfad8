$data modify storage pullsmith:work opening set from storage pullsmith:show viewer$(viewer)[-1]
function pullsmith:stage/dress
$data modify storage pullsmith:work opening.style$(g) append from storage pullsmith:work scene
execute store result score #kept pullsmith run data get storage pullsmith:work opening.kept
execute if score #kept pullsmith matches 12.. run function pullsmith:show/drop_least
execute if score #kept pullsmith matches ..11 store result storage pullsmith:work opening.kept int 1 run scoreboard players add #kept pullsmith 1
execute store result score #awaited pullsmith run data get storage pullsmith:work opening.awaited
execute store result storage pullsmith:work opening.awaited int 1 run scoreboard players remove #awaited pullsmith 1
execute if score #awaited pullsmith matches ..0 run data remove storage pullsmith:work opening.awaited
$data modify storage pullsmith:show viewer$(viewer)[-1] set from storage pullsmith:work opening
