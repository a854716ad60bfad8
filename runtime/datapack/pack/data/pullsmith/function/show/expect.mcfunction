# An opening scene gathers the scenes that follow it, in a list for each style.
$data modify storage pullsmith:show viewer$(viewer)[-1] merge value {kind:"$(o)",awaited:$(n),kept:0,style1:[],style2:[],style3:[],style4:[],style5:[]}
