scoreboard players set @s gachacard 0
data modify storage pullsmith:work request set value {}
execute if items entity @s weapon.mainhand *[minecraft:custom_data~{pullsmith:{binder:1b}}] run return run function pullsmith:in/mainhand
function pullsmith:in/trigger {trigger:"gachacard"}
