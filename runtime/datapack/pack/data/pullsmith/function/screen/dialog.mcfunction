$dialog show @s $(dialog)
return 1
