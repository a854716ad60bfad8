function pullsmith:stage/heading with storage pullsmith:work stage
$summon minecraft:item_display ~ ~ ~ {Tags:[$(tags),"pullsmith.wrapper","pullsmith.packet"],$(prop),item_display:"none",transformation:$(hidden_item),item:{id:"minecraft:warped_fungus_on_a_stick",count:1,components:{"minecraft:custom_model_data":$(model_start)$(m)$(model_end)}}}

# The strip is thinner than the wrapper, and hides inside it until it is torn off.
$summon minecraft:item_display ~ ~ ~ {Tags:[$(tags),"pullsmith.wrapper","pullsmith.strip"],$(prop),item_display:"none",transformation:$(hidden_item),item:{id:"minecraft:warped_fungus_on_a_stick",count:1,components:{"minecraft:custom_model_data":$(model_start)$(strip)$(model_end)}}}
