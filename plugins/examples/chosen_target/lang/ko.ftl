prompt = 목표를 선택하세요
progress = { $prize } 확정까지 { $tier } 당첨 { $missed }/{ $misses }
due = 다음 { $tier } 당첨은 { $prize } 확정
