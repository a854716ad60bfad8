step = Etapa { $step } de { $steps }
promise = O último giro desta etapa é de nível { $tier } ou melhor
size = Sua próxima etapa é { $count ->
        [one] um único giro
       *[other] de { $count } giros de uma vez
    }.
