# A show has room for its twelve best scenes.
execute if data storage pullsmith:work opening.style1[0] run return run function pullsmith:show/drop {style:1}
execute if data storage pullsmith:work opening.style2[0] run return run function pullsmith:show/drop {style:2}
execute if data storage pullsmith:work opening.style3[0] run return run function pullsmith:show/drop {style:3}
execute if data storage pullsmith:work opening.style4[0] run return run function pullsmith:show/drop {style:4}
function pullsmith:show/drop {style:5}
