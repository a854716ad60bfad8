ready = Your first pull today is { $tier } or better
used = Tomorrow's first pull is { $tier } or better
