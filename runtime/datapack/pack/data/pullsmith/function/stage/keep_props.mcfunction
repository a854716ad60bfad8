$tag @e[tag=pullsmith.show$(id),distance=..9] remove pullsmith.orphan
