function pullsmith:stage/with_id {then:"remove_props"}
title @s clear
data modify storage pullsmith:work stage merge value {is_skipped:1b,cues:[{cue:"collect",wait:1},{cue:"list",wait:1},{cue:"summarize",wait:1}]}
