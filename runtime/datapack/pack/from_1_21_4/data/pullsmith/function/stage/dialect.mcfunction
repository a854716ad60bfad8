# An entity's text is JSON in single quotes here, so it takes the copies that are escaped twice.
data modify storage pullsmith:work scene merge value {quote:"'",newline:"\\\\n",model_start:"{floats:[",model_end:"f]}"}
data modify storage pullsmith:work scene.shown_title set from storage pullsmith:work scene.t
data modify storage pullsmith:work scene.shown_subtitle set from storage pullsmith:work scene.s
data modify storage pullsmith:work scene.shown_label set from storage pullsmith:work scene.l
