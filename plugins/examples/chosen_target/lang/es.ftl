prompt = Elige tu objetivo
progress = { $missed } de { $misses } premios de nivel { $tier } hasta asegurar { $prize }
due = Tu próximo premio de nivel { $tier } será { $prize }
