tag @s remove pullsmith.screen_due
function pullsmith:screen/with_viewer {then:"fetch"}
data modify storage pullsmith:work page.dialog set from storage pullsmith:work page.pieces[0].dialog
data modify storage pullsmith:work page.dialog.body append from storage pullsmith:work page.pieces[].row
data modify storage pullsmith:work page.dialog.actions append from storage pullsmith:work page.pieces[].button
function pullsmith:screen/with_viewer {then:"forget"}
return run function pullsmith:screen/dialog with storage pullsmith:work page
