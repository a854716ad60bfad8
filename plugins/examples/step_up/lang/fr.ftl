step = Étape { $step } sur { $steps }
promise = Le dernier tirage de cette étape est { $tier } ou mieux
size = Votre prochaine étape est { $count ->
        [one] un seul tirage
       *[other] de { $count } tirages à la fois
    }.
