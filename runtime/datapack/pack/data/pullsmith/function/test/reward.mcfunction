function pullsmith:out/defaults
data modify storage pullsmith:work reward merge from storage pullsmith:work trial
function pullsmith:show/look
function pullsmith:out/item_text
function pullsmith:out/unquote with storage pullsmith:work reward
