function pullsmith:show/scene with storage pullsmith:work scene
data modify storage pullsmith:work stage.cues set value [{cue:"collect",wait:18},{cue:"deal",wait:1},{cue:"reveal",wait:1},{cue:"summarize",wait:1}]
