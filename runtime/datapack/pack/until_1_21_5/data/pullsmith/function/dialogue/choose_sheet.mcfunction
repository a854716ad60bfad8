data modify storage pullsmith:work sheet set value {}
$data modify storage pullsmith:work sheet set from storage pullsmith:work page.pieces[$(sheet)]
