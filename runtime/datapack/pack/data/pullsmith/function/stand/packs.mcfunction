$function pullsmith:stand/place {key:"packs $(set)"}
return 1
