execute if data storage pullsmith:work stage.scenes run return 0
$data modify storage pullsmith:work opening set from storage pullsmith:show viewer$(viewer)[0]

# Many packs take several steps to arrive, so it waits for as long as more keep coming.
execute store result score #awaited pullsmith run data get storage pullsmith:work opening.awaited
execute store result score #before pullsmith run data get storage pullsmith:work stage.awaited
execute store result storage pullsmith:work stage.awaited int 1 run scoreboard players get #awaited pullsmith
execute if score #awaited pullsmith matches 1.. unless score #awaited pullsmith = #before pullsmith run return run data modify storage pullsmith:work stage.cues prepend from storage pullsmith:work stage.later[]
$data remove storage pullsmith:show viewer$(viewer)[0]
data modify storage pullsmith:work stage.scenes set from storage pullsmith:work opening.style1
data modify storage pullsmith:work stage.scenes append from storage pullsmith:work opening.style2[]
data modify storage pullsmith:work stage.scenes append from storage pullsmith:work opening.style3[]
data modify storage pullsmith:work stage.scenes append from storage pullsmith:work opening.style4[]
data modify storage pullsmith:work stage.scenes append from storage pullsmith:work opening.style5[]
data modify storage pullsmith:work stage.kept set from storage pullsmith:work opening.kept
function pullsmith:stage/lay_out with storage pullsmith:work stage
