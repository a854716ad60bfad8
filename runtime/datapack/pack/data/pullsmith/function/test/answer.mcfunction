$data modify storage pullsmith:work trial.owned set value "$(owned)"
