data modify storage pullsmith:work page set value {}
$data modify storage pullsmith:work page set from storage pullsmith:screens viewer$(viewer)
