function pullsmith:stage/heading with storage pullsmith:work stage
$summon minecraft:item_display ~ ~ ~ {Tags:[$(tags),"pullsmith.wish"],$(prop),item_display:"none",transformation:$(hidden_item),item:{id:"minecraft:warped_fungus_on_a_stick",count:1,components:{"minecraft:custom_model_data":$(model_start)$(m)$(model_end)}}}
$summon minecraft:text_display ~ ~ ~ {Tags:[$(tags),"pullsmith.star"],$(prop),alignment:"center",background:0,transformation:$(hidden_star),text:$(quote){"translate":"pullsmith.stage.star","fallback":"","color":"$(w)"}$(quote)}
$summon minecraft:text_display ~ ~ ~ {Tags:[$(tags),"pullsmith.flash"],$(prop),alignment:"center",background:0,transformation:$(hidden_text),text:$(quote){"translate":"pullsmith.stage.light","fallback":"","color":"$(w)"}$(quote)}
