$execute if data storage pullsmith:work screen{first:1} run data modify storage pullsmith:screens viewer$(viewer) set value {sheet:0,pieces:[]}
$data modify storage pullsmith:screens viewer$(viewer).pieces append from storage pullsmith:work screen.pieces[]
