$title @s actionbar {"text":"$(text)","color":"yellow"}
