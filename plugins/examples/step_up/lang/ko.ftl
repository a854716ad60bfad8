step = { $steps }단계 중 { $step }단계
promise = 이 단계의 마지막 뽑기는 { $tier } 이상 확정
size = 다음 단계는 { $count }회 연속 뽑기입니다.
