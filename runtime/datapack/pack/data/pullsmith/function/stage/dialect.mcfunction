# These arguments let one function spell an entity's text and model for every version of the game.
data modify storage pullsmith:work scene merge value {quote:"",newline:"\\n",model_start:"{floats:[",model_end:"f]}"}
data modify storage pullsmith:work scene.shown_title set from storage pullsmith:work scene.title
data modify storage pullsmith:work scene.shown_subtitle set from storage pullsmith:work scene.subtitle
data modify storage pullsmith:work scene.shown_label set from storage pullsmith:work scene.label
