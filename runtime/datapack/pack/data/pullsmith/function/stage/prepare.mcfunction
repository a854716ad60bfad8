$function pullsmith:stage/script/$(size)_$(kind)

# Every prop of a show stands at one point and looks where its player did, so only transformations move them.
$data modify storage pullsmith:work stage.common set value {props:"tag=pullsmith.show$(id),distance=..9",tags:'"pullsmith.prop","pullsmith.show$(id)"',prop:"Rotation:$(rotation),brightness:{sky:15,block:15},view_range:0.5f"}
data modify storage pullsmith:work stage.common merge from storage pullsmith:work stage.for_cards
data modify storage pullsmith:work stage merge from storage pullsmith:work stage.common
