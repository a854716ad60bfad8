# The stands list themselves again when they are drawn.
data remove storage pullsmith:bridge state.stands
scoreboard players add #edition pullsmith 1
