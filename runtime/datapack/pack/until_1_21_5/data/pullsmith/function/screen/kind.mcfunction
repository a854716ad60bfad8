# This game has no dialogs, but Cobblemon may have its dialogues.
return run function pullsmith:dialogue/probe {nobody:"@a[tag=pullsmith.nobody,limit=1]"}
