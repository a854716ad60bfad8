$function pullsmith:stand/place {key:"banner $(id)"}
return 1
