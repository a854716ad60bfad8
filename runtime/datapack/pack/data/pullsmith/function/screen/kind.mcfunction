# This game has dialogs.
return 2
