# This is a macro so that the pack still loads without Cobblemon 1.7, where only this function fails.
$runmolangscript pullsmith:$(script) @s
