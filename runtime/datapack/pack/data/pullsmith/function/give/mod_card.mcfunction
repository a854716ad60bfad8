$execute store result score #ok pullsmith run give @s cobblemontcg:tcg_card[cobblemontcg:tcg_card={set:"$(i)",number:$(n),holo:$(h)b},custom_model_data={floats:[$(m)f]}$(v)] 1
$data modify storage pullsmith:work reward.detail set value ' $(l)'
