# An option either pulls a trigger, as a click in chat would, or turns to another sheet.
function pullsmith:screen/with_viewer {then:"fetch"}
execute unless data storage pullsmith:work page.sheet run return 0
function pullsmith:dialogue/choose_sheet with storage pullsmith:work page
data modify storage pullsmith:work screen set value {}
$data modify storage pullsmith:work screen set from storage pullsmith:work sheet.options[$(option)]
execute if data storage pullsmith:work screen.trigger run function pullsmith:dialogue/trigger with storage pullsmith:work screen
execute if data storage pullsmith:work screen.trigger run return run function pullsmith:screen/with_viewer {then:"forget"}
execute if data storage pullsmith:work screen.sheet run function pullsmith:screen/with_viewer {then:"turn_to"}
