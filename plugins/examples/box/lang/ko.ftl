left = 상자에 남은 경품 { $left }/{ $size }
prize = { $prize }: { $left }/{ $size } 남음
