# The resource pack translates this key as nothing, so only a player without the pack sees the titles.
$title @s times 0 $(ticks) 5
$title @s subtitle {"translate":"pullsmith.without_pack","fallback":"%s","with":[{"text":"$(subtitle)"}],"color":"gray"}
$title @s title {"translate":"pullsmith.without_pack","fallback":"%s","with":[{"text":"$(title)"}],"color":"$(color)"}
