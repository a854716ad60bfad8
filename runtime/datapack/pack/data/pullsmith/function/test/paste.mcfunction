$data modify storage pullsmith:work trial set value {text:"$(title)"}
