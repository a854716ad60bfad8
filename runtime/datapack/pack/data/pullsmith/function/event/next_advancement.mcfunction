# Each tick looks at one advancement, and moves it to the end of the list.
data modify storage pullsmith:work advancement set from storage pullsmith:wanted rules.advancements[0]
data remove storage pullsmith:wanted rules.advancements[0]
data modify storage pullsmith:wanted rules.advancements append from storage pullsmith:work advancement
function pullsmith:event/find_advancement with storage pullsmith:work advancement
