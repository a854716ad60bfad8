step = Step { $step } of { $steps }
promise = This step's last pull is { $tier } or better
size = Your next step is { $count ->
        [one] a single pull
       *[other] { $count } pulls at once
    }.
