ready = 오늘의 첫 뽑기는 { $tier } 이상 확정
used = 내일의 첫 뽑기는 { $tier } 이상 확정
