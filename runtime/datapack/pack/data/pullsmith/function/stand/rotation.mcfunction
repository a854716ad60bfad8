$function pullsmith:stand/place {key:"rotation $(place)"}
return 1
