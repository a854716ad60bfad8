$tellraw @s [{"text":"$(prefix)","color":"$(accent)"},{"text":"$(text)","color":"red"}]
