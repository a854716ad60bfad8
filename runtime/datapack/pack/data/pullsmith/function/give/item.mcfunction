# Asked for more than 100 stacks, `give` gives nothing and still counts as a success. Its result is then 0.
$execute store result score #ok pullsmith run give @s $(i) $(n)
