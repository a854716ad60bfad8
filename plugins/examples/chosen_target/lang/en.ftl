prompt = Choose your target
progress = { $missed } of { $misses } { $tier } wins until { $prize } is certain
due = Your next { $tier } win is { $prize }
