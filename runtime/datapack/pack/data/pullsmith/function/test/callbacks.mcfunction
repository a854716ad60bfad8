return run execute if score #has_callbacks pullsmith matches 1
