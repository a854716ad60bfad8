$function pullsmith:stage/layout/$(size)_$(kind)_$(kept)
