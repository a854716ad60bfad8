step = Paso { $step } de { $steps }
promise = La última tirada de este paso es de nivel { $tier } o superior
size = Tu próximo paso es { $count ->
        [one] una sola tirada
       *[other] de { $count } tiradas a la vez
    }.
