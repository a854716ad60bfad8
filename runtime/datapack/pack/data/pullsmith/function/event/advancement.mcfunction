$data modify storage pullsmith:work request set value {event:{kind:"advancement",advancement:"$(id)"}}
$execute if function pullsmith:in/event run tag @s add pullsmith.made.$(tag)
