left = { $left } of { $size } prizes left in your box
prize = { $prize }: { $left } of { $size } left
