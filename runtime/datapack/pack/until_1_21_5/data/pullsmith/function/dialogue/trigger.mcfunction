$scoreboard players set @s $(trigger) $(code)
