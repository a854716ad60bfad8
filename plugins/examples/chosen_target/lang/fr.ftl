prompt = Choisissez votre cible
progress = { $missed } gains { $tier } sur { $misses } avant { $prize } à coup sûr
due = Votre prochain gain { $tier } sera { $prize }
