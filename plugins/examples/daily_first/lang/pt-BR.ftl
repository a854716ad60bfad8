ready = Seu primeiro giro de hoje é de nível { $tier } ou melhor
used = O primeiro giro de amanhã é de nível { $tier } ou melhor
