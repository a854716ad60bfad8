$execute store success score #ok pullsmith run givepokemonother @s $(i) level=$(n) shiny=$(y)$(e) hp_iv=$(hp) attack_iv=$(at) defence_iv=$(de) special_attack_iv=$(sa) special_defence_iv=$(sd) speed_iv=$(sp)
$data modify storage pullsmith:work reward merge value {detail:' $(l) $(hp)/$(at)/$(de)/$(sa)/$(sd)/$(sp)',ivs:" $(hp)/$(at)/$(de)/$(sa)/$(sd)/$(sp)"}
