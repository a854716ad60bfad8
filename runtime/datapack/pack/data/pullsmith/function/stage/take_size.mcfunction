$data modify storage pullsmith:work stage.size set value "$(size)"
tag @s add pullsmith.staged
