prompt = Escolha seu alvo
progress = { $missed } de { $misses } prêmios de nível { $tier } até garantir { $prize }
due = Seu próximo prêmio de nível { $tier } será { $prize }
