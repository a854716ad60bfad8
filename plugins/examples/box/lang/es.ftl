left = Quedan { $left } de { $size } premios en tu caja
prize = { $prize }: quedan { $left } de { $size }
