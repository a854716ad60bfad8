# The dialogue sets this tag if it could read its texts.
tag @s remove pullsmith.screen_due
tag @s remove pullsmith.saw_dialogue
function pullsmith:screen/with_viewer {then:"fetch"}
function pullsmith:dialogue/choose_sheet with storage pullsmith:work page
data modify storage pullsmith:work sheet.player set value "@s"
function pullsmith:dialogue/open with storage pullsmith:work sheet
return run tag @s remove pullsmith.saw_dialogue
