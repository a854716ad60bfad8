$execute anchored eyes positioned ^ ^ ^$(distance) run function pullsmith:stage/$(kind)/open with storage pullsmith:work stage
function pullsmith:stage/title with storage pullsmith:work stage
