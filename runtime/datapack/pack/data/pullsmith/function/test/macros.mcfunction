function pullsmith:out/defaults
data modify storage pullsmith:work reward merge value {t:"It\\'s \\\\\"é\\\\\" 가",item_t:"",item_s:""}
function pullsmith:out/unquote with storage pullsmith:work reward
function pullsmith:test/paste with storage pullsmith:work reward
return run execute if data storage pullsmith:work trial{text:"It's \"é\" 가"}
