$execute align xz positioned ~0.5 ~ ~0.5 run function pullsmith:stand/build {key:"$(key)"}
