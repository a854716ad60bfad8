left = Restam { $left } de { $size } prêmios na sua caixa
prize = { $prize }: restam { $left } de { $size }
