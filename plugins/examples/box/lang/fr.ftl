left = Il reste { $left } lots sur { $size } dans votre boîte
prize = { $prize } : il en reste { $left } sur { $size }
