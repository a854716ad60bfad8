### Pullsmith's messages in Korean. They are model-translated.

## The language itself

language-name = 한국어
list-separator = { ", " }

## Numbers and time

number-percent = { $number }%
number-one-in = { $number }분의 1
time-utc = { $time } UTC
duration-days = { $count }일
duration-hours = { $count }시간
duration-minutes = { $count }분
duration-seconds = { $count }초
duration-pair = { $first } { $second }

## Amounts

amount-currency = { $name } { $count }개
amount-packs = { $set } 팩 { $count }개
amount-pack-name = { $set } 팩
amount-several = { $name } ×{ $count }

## Prizes

prize-shiny = 색이 다른 { $name }
prize-mark-shiny = 색이 다른
prize-mark-holo = 홀로
prize-card = { $name } ({ $set } { $number })
prize-holo-card = { $name }, 홀로 ({ $set } { $number })
prize-unknown-card = 카드
prize-as-items = { $goods } (아이템)

## Receipts

receipt-pull = { $count }회 뽑기
receipt-open = 팩 { $count }개 개봉
receipt-buy = 구매
receipt-claim = 일일 선물
receipt-starter = 환영 선물
receipt-grant = 지급
receipt-refund = 영수증 { $receipt } 환불
receipt-correction = 정정
receipt-merge = { $name } 계정과 통합
receipt-by-command-line = 명령줄
receipt-by-admin-token = 관리자 토큰
receipt-by-grant-token = 지급 서비스
receipt-take = 아이템으로 꺼냄
receipt-redeem = 아이템 사용
receipt-kind-pull = 뽑기
receipt-kind-open = 팩 개봉
receipt-kind-buy = 구매
receipt-kind-claim = 일일 선물
receipt-kind-grant = 지급
receipt-kind-refund = 환불
receipt-kind-correction = 정정
receipt-kind-take = 아이템으로 꺼냄
receipt-kind-redeem = 아이템 사용
receipt-kind-starter = 환영 선물
receipt-kind-merge = 계정 통합

## Pity

pity-next = 다음 뽑기에서 확정
pity-next-or-better = 다음 뽑기에서 이 등급 이상 확정
pity-within = { $count }회 이내 확정
pity-within-or-better = { $count }회 이내 이 등급 이상 확정
pity-since = 마지막 획득 이후 뽑기 횟수
pity-since-or-better = 이 등급 이상 획득 이후 뽑기 횟수
pity-rising = { $outlook }, 확률 상승 중
pity-guarantee = 픽업 확정
pity-set = { $group } 배너의 천장 설정: { $standings }
pity-standing = { $tier } { $pulls }회
pity-standing-guaranteed = { $tier } { $pulls }회, 픽업 확정

## Odds

odds-exact = 이 확률은 실제 추첨 코드에서 계산한 정확한 값입니다.
odds-exact-under-conditions = 이 확률은 아래 조건에서 정확한 값입니다.
odds-estimated = 경우의 수가 너무 많아 이 확률은 추정값입니다.
odds-with-rule = { $note } “{ $rule }” 규칙이 반영되어 있습니다.
odds-reads-clock-packs = 이 규칙은 시간에 따라 달라지므로, 이 확률은 특정 1분 동안 개봉한 팩에만 적용됩니다.
odds-reads-clock-pulls = 이 규칙은 시간에 따라 달라지므로, 이 확률은 특정 1분 동안의 뽑기에만 적용됩니다.
odds-reads-state-packs = 이 규칙은 플레이어가 이전에 개봉한 팩을 기억합니다. 장기 확률은 평균이며, 개별 팩의 확률은 다를 수 있습니다.
odds-reads-state-pulls = 이 규칙은 플레이어의 이전 뽑기를 기억합니다. 천장 적용 전 확률은 신규 플레이어의 첫 뽑기 기준이며, 이후 뽑기의 확률은 다를 수 있습니다.
odds-reads-clock-and-state = 장기 확률에는 하루 한 번처럼 시간이 지나면 규칙이 다시 주는 혜택이 포함되지 않습니다.
odds-reads-collection = 이 규칙은 플레이어의 보유 현황을 확인합니다. 장기 확률은 아무것도 보유하지 않은 플레이어 기준입니다.

## Refusals and errors

refusal-cannot-pay = { $needed }가 필요하지만 { $held }개만 보유하고 있습니다.
refusal-too-few-in-wrapper = 해당 포장의 { $needed }가 필요하지만 { $held }개만 보유하고 있습니다.
refusal-wallet-full = 지갑에는 { $limit }까지만 보관할 수 있습니다.
refusal-not-for-sale = { $set } 팩은 판매하지 않습니다.
refusal-empty-set = 지금은 { $set } 세트에 카드가 없습니다.
refusal-banner-closed = { $banner } 배너가 종료되어 아무것도 차감되지 않았습니다.
refusal-no-daily-claim = 일일 선물이 없습니다.
refusal-already-claimed = 오늘의 선물을 이미 받았습니다.
refusal-never-joined = 아이템을 꺼내려면 먼저 게임에 한 번 접속하세요.
refusal-terms-changed = 가격이나 확률이 변경되어 아무것도 차감되지 않았습니다.
error-not-found = 더 이상 제공되지 않습니다.
error-invalid = 처리할 수 없는 요청이므로 아무것도 차감되지 않았습니다.
error-key-reused = 이전 요청과 겹쳤습니다. 다시 시도하세요.
error-plugin = 서버 규칙에 오류가 발생해 아무것도 차감되지 않았습니다. 운영진에게 알려 주세요.
error-unavailable = 서버가 혼잡하거나 작동하지 않습니다.
error-other = 지금은 처리할 수 없습니다. 서버 운영진에게 알려 주세요.

## Names. Where the content gives a name of its own, one of these is used only if its English is that name.

name-currency-wish = 소원
name-currency-coin = 코인
name-tier-legendary = 전설
name-tier-ultra = 울트라
name-tier-epic = 영웅
name-tier-rare = 레어
name-tier-uncommon = 고급
name-tier-common = 일반
name-rarity-common = 커먼
name-rarity-uncommon = 언커먼
name-rarity-rare = 레어
name-rarity-rare_holo = 홀로 레어
name-group-limited = 한정
name-group-permanent = 상시
name-form-alolan = 알로라 { $name }
name-form-galarian = 가라르 { $name }
name-form-hisuian = 히스이 { $name }
name-form-paldean = 팔데아 { $name }
name-gender-male = 수컷
name-gender-female = 암컷
name-gender-genderless = 무성
name-nature-adamant = 고집
name-nature-bashful = 수줍음
name-nature-bold = 대담
name-nature-brave = 용감
name-nature-calm = 차분
name-nature-careful = 신중
name-nature-docile = 온순
name-nature-gentle = 얌전
name-nature-hardy = 노력
name-nature-hasty = 성급
name-nature-impish = 장난꾸러기
name-nature-jolly = 명랑
name-nature-lax = 촐랑
name-nature-lonely = 외로움
name-nature-mild = 의젓
name-nature-modest = 조심
name-nature-naive = 천진난만
name-nature-naughty = 개구쟁이
name-nature-quiet = 냉정
name-nature-quirky = 변덕
name-nature-rash = 덜렁
name-nature-relaxed = 무사태평
name-nature-sassy = 건방
name-nature-serious = 성실
name-nature-timid = 겁쟁이

## Names in the starter content

name-set-base1 = 베이스 세트
name-set-base2 = 정글
name-set-first_partners = 첫 파트너
name-group-second_wind = 재도전의 바람
name-rule-evolution_line = 진화 계열
name-rule-happy_hour = 행운의 시간
name-rule-holo_pity = 홀로 천장
name-rule-new_card = 새 카드
name-rule-no_repeat = 중복 방지
name-rule-streak_rescue = 연속 실패 구제
name-item-beast_ball = 울트라볼
name-item-dawn_stone = 각성의돌
name-item-dive_ball = 다이브볼
name-item-dragon_scale = 용의비늘
name-item-dusk_ball = 다크볼
name-item-dusk_stone = 어둠의돌
name-item-exp_candy_l = 경험사탕L
name-item-exp_candy_s = 경험사탕S
name-item-fire_stone = 불꽃의돌
name-item-great_ball = 수퍼볼
name-item-ice_stone = 얼음의돌
name-item-leaf_stone = 리프의돌
name-item-magnet = 자석
name-item-metal_coat = 금속코트
name-item-moon_stone = 달의돌
name-item-poke_ball = 몬스터볼
name-item-rare_candy = 이상한사탕
name-item-shiny_stone = 빛의돌
name-item-sun_stone = 태양의돌
name-item-thunder_stone = 천둥의돌
name-item-timer_ball = 타이머볼
name-item-ultra_ball = 하이퍼볼
name-banner-ancient_titans = 고대의 거인
name-description-ancient_titans = 봉인된 석실이 열렸습니다.
name-banner-ember_crown = 불씨의 왕관
name-description-ember_crown = 산에 봄이 일찍 찾아옵니다.
name-banner-faraway_island = 머나먼 섬
name-description-faraway_island = 풀숲에서 작은 무언가가 놀고 있습니다.
name-banner-frozen_wings = 얼어붙은 날개
name-description-frozen_wings = 쌍둥이섬에서 찬 바람이 불어옵니다.
name-banner-jungle_secrets = 정글의 비밀
name-description-jungle_secrets = 바람도 없는데 덩굴이 움직입니다.
name-banner-land_and_sea = 대지와 바다
name-description-land_and_sea = 가뭄과 폭우가 호연을 두고 다툽니다.
name-banner-paradox_rift = 패러독스의 균열
name-description-paradox_rift = 먼 과거와 먼 미래가 팔데아에서 만납니다.
name-banner-psychic_storm = 사이킥 폭풍
name-description-psychic_storm = 연구소에서 무언가가 탈출했습니다.
name-banner-second_wind = 재도전의 바람
name-description-second_wind = 50/50에서 계속 실패하면 다음은 확정입니다.
name-banner-sky_pillar = 하늘기둥
name-description-sky_pillar = 호연의 드래곤들이 구름 위를 맴돕니다.
name-banner-slumbering_weald = 잠든 숲
name-description-slumbering_weald = 가라르의 영웅들이 안개 속에서 깨어납니다.
name-banner-split_decision = 선택의 유적
name-description-split_decision = 왕관설원의 바닥에 두 개의 무늬가 있습니다.
name-banner-sun_and_moon = 태양과 달
name-description-sun_and_moon = 제단에서 두 피리가 울립니다.
name-banner-thunder_peak = 천둥의 봉우리
name-description-thunder_peak = 낡은 발전소가 다시 웅웅거립니다.
name-banner-time_and_space = 시간과 공간
name-description-time_and_space = 창기둥이 두 세계 사이에 서 있습니다.
name-banner-tree_of_life = 생명의 나무
name-description-tree_of_life = 칼로스의 숲에 꽃이 만발했습니다.
name-banner-truth_and_ideals = 진실과 이상
name-description-truth_and_ideals = 하나지방의 두 드래곤이 깨어납니다.
name-banner-twin_towers = 두 개의 탑
name-description-twin_towers = 인주시티에 종소리가 울립니다.
name-banner-ultra_wormhole = 울트라홀
name-description-ultra_wormhole = 알로라의 하늘이 갈라졌습니다.
name-banner-wishing_well = 소원의 우물
name-description-wishing_well = 언제나 열려 있고, 무엇이든 조금씩 들어 있습니다.
