pays = 중복마다 { $bonus } 추가 지급
