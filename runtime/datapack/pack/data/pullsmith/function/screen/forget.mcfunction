$data remove storage pullsmith:screens viewer$(viewer)
