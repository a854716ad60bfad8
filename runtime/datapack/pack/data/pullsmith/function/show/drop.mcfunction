# Packs have a summary, but a prize would go unmentioned.
$execute if data storage pullsmith:work opening{kind:"wish"} run function pullsmith:show/line with storage pullsmith:work opening.style$(style)[-1]
$data remove storage pullsmith:work opening.style$(style)[-1]
