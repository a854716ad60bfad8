$data modify storage pullsmith:screens viewer$(viewer).sheet set value $(sheet)
tag @s add pullsmith.screen_due
