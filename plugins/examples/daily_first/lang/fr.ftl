ready = Votre premier tirage du jour est { $tier } ou mieux
used = Le premier tirage de demain est { $tier } ou mieux
