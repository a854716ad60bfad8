$kill @e[$(props),tag=pullsmith.$(part)]
