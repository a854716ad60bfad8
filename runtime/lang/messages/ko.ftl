### Pullsmith's messages in Korean. They are model-translated.

## The language itself

language-name = 한국어
list-separator = { ", " }

## Numbers and time

number-percent = { $number }%
number-one-in = { $number }분의 1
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
amount-range = { $name } ×{ $least }~{ $most }
amount-free = 무료
limit-day = 하루 { $count }회
limit-week = 일주일에 { $count }회
limit-run = 열릴 때마다 { $count }회
limit-ever = 총 { $count }회
limit-left = 제한 { $limit }, { $count }회 남음
limit-resets = 제한 { $limit }, { $time } 후 초기화

## Prizes

prize-shiny = 색이 다른 { $name }
prize-mark-shiny = 색이 다른
prize-mark-holo = 홀로
prize-mark-reverse = 리버스 홀로
prize-mark-regular = 일반
prize-card = { $name } ({ $set } { $number })
prize-holo-card = { $name }, 홀로 ({ $set } { $number })
prize-reverse-card = { $name }, 리버스 홀로 ({ $set } { $number })
prize-rarity-holo = { $rarity }, 홀로
prize-rarity-reverse = { $rarity }, 리버스 홀로
prize-unknown-card = 카드
prize-as-items = { $goods } (아이템)
prize-bundle = { $name } ({ $contents })
news-won = { $name } 님이 { $source }에서 { $prize } 획득!
news-finished = { $name } 님이 { $set } 수집 완료!
news-traded = { $name } 님이 { $other } 님과 교환했습니다.
news-bought = { $name } 님이 { $offer } 구매

## Receipts

receipt-pull = { $count }회 뽑기
receipt-open = 팩 { $count }개 개봉
receipt-buy = 구매
receipt-choose = 선택: { $choice }
receipt-bonus = { $rule } 보너스: { $bonus }
receipt-claim = 일일 선물
receipt-starter = 환영 선물
receipt-grant = 지급
receipt-refund = 영수증 { $receipt } 환불
receipt-correction = 정정
receipt-merge = { $name } 계정과 통합
receipt-by-command-line = 명령줄
receipt-by-admin-token = 관리자 토큰
receipt-by-grant-token = 지급 서비스
receipt-by-staff = 운영진
receipt-reason-resent-item = 월드 롤백으로 이미 사용한 아이템이 돌아왔을 수 있어 한 번 더 사용할 수 있습니다.
receipt-take = 아이템으로 꺼냄
receipt-redeem = 아이템 사용
receipt-stopped = 한 등급의 보상이 모두 소진되어 뽑기를 일찍 멈췄습니다. 실제로 뽑은 만큼만 차감되었습니다.
receipt-earn = 획득
receipt-earn-nothing = 당첨 없음
receipt-complete = 세트 완성
receipt-dust = 카드 판매
receipt-craft = 카드 제작
receipt-trade = 교환
receipt-by-game = 게임
receipt-kind-shop = 상점
receipt-kind-earn = 플레이 보상
receipt-kind-trade = 교환
receipt-kind-dust = 카드 판매
receipt-kind-craft = 카드 제작
receipt-kind-complete = 세트 완성
receipt-kind-pull = 뽑기
receipt-kind-open = 팩 개봉
receipt-kind-buy = 구매
receipt-kind-choose = 선택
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
odds-with-rules = { $note } 다음 규칙이 반영되어 있습니다: { $rule }.
odds-reads-clock-packs = 이 규칙은 시간에 따라 달라지므로, 이 확률은 특정 1분 동안 개봉한 팩에만 적용됩니다.
odds-reads-clock-pulls = 이 규칙은 시간에 따라 달라지므로, 이 확률은 특정 1분 동안의 뽑기에만 적용됩니다.
odds-reads-state-packs = 이 규칙은 플레이어가 이전에 개봉한 팩을 기억합니다. 장기 확률은 평균이며, 개별 팩의 확률은 다를 수 있습니다.
odds-reads-state-pulls = 이 규칙은 플레이어의 이전 뽑기를 기억합니다. 천장 적용 전 확률은 신규 플레이어의 첫 뽑기 기준이며, 이후 뽑기의 확률은 다를 수 있습니다.
odds-reads-clock-and-state = 장기 확률에는 하루 한 번처럼 시간이 지나면 규칙이 다시 주는 혜택이 포함되지 않습니다.
odds-reads-collection = 이 규칙은 플레이어의 보유 현황을 확인합니다. 장기 확률은 아무것도 보유하지 않은 플레이어 기준입니다.
odds-reads-shared-state = 이 규칙은 모든 플레이어가 공유하는 값을 확인합니다. 이 확률은 현재 값 기준이며, 그 값은 다른 플레이어에 의해 바뀔 수 있습니다.
odds-reads-request = 이 규칙은 한 번에 요청하는 수량을 확인합니다. 이 확률은 제공되는 가장 적은 수량 기준입니다.
odds-follows-choice = 플레이어의 선택에 따라 확률이 달라집니다. 선택을 했다면 그 선택이 반영됩니다.
odds-capped = 일부 보상에는 획득 제한이 있습니다. 제한에 도달한 보상은 목록에서 빠지고, 같은 등급의 다른 보상이 그 확률을 나눠 갖습니다. 여기의 수치는 그때까지만 유효합니다.
odds-limit-reached = 제한 도달
earn-capture = 포켓몬 잡기
earn-capture-new = 새로운 종 처음 잡기
earn-level-any = 포켓몬 레벨 올리기
earn-level = 포켓몬을 레벨 { $level }까지 키우기
earn-dex = 도감에 새로운 종 등록하기
earn-dex-every = 도감에 { $count }종 등록할 때마다
earn-dex-share = 도감 { $share } 채우기
earn-time = 총 { $time } 플레이하기
earn-time-every = { $time } 플레이할 때마다
earn-advancement = 발전 과제 “{ $name }” 달성하기
earn-if-shiny = 색이 다른 포켓몬
earn-if-not-shiny = 색이 다른 포켓몬 제외
earn-if-level = 레벨 { $level } 이상
earn-if-species = { $names }만
earn-unless-species = { $names } 제외
earn-if-dex = 도감 { $share }부터
earn-if-time = { $time } 이후
earn-once = 1회 한정
earn-cap = 하루(UTC)에 얻을 수 있는 팩: { $count }개
event-capture = { $name } 포획
event-level-up = { $name } 레벨 { $level } 달성
event-dex = 도감 { $count }종
event-play-time = { $time } 플레이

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
refusal-no-choice = 지금은 선택할 수 있는 항목이 없습니다.
refusal-limit-reached = 제한은 { $limit }이며 { $count }회 남았습니다.
refusal-pool-empty = 남은 보상이 부족합니다. 최대 { $count }회 더 뽑을 수 있습니다.
refusal-offer-closed = { $offer }: 지금은 판매하지 않습니다.
refusal-cannot-sell = { $card }: 판매할 수 없습니다.
refusal-cannot-craft = { $card }: 제작할 수 없습니다.
refusal-no-duplicates = 판매할 중복 카드가 없습니다.
refusal-already-held = 이미 가지고 있습니다: { $card }
refusal-nothing-earned = 받을 보상이 없습니다.
refusal-trading-off = 이 서버에서는 교환할 수 없습니다.
refusal-unknown-player = { $name } 플레이어를 찾을 수 없습니다.
refusal-own-trade = 자신과는 교환할 수 없습니다.
refusal-too-many-trades = 교환은 최대 { $count }개까지 제안할 수 있습니다. 먼저 하나를 취소하세요.
refusal-trade-done = 이미 완료된 교환입니다.
refusal-trade-closed = 더 이상 유효하지 않은 교환입니다.
refusal-card-gone = { $name } 님에게 더 이상 없는 카드입니다: { $card }
error-not-found = 더 이상 제공되지 않습니다.
error-invalid = 처리할 수 없는 요청이므로 아무것도 차감되지 않았습니다.
error-key-reused = 이전 요청과 겹쳤습니다. 다시 시도하세요.
error-plugin = 서버 규칙에 오류가 발생해 아무것도 차감되지 않았습니다. 운영진에게 알려 주세요.
error-unavailable = 서버가 혼잡하거나 작동하지 않습니다.
error-other = 지금은 처리할 수 없습니다. 서버 운영진에게 알려 주세요.

## Names. Where the content gives a name of its own, one of these is used only if its English is that name.

name-currency-wish = 소원
name-currency-coin = 코인
name-currency-dust = 가루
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
name-rarity-reverse = 리버스 홀로
name-rarity-double_rare = 더블 레어
name-rarity-illustration_rare = 일러스트 레어
name-rarity-ultra_rare = 울트라 레어
name-rarity-special_illustration_rare = 스페셜 일러스트 레어
name-rarity-hyper_rare = 하이퍼 레어
name-rarity-energy = 에너지
name-type-grass = 풀
name-type-fire = 불꽃
name-type-water = 물
name-type-lightning = 번개
name-type-psychic = 초
name-type-fighting = 격투
name-type-darkness = 악
name-type-metal = 강철
name-type-fairy = 페어리
name-type-dragon = 드래곤
name-type-colorless = 무색
name-variant-god_pack = 갓 팩
name-variant-rare_pack = 레어 팩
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

name-set-aurora = 오로라의 하늘
name-set-base1 = 베이스 세트
name-set-base2 = 정글
name-set-first_partners = 첫 파트너
name-group-second_wind = 재도전의 바람
name-group-three_birds = 세 마리의 새
name-rule-evolution_line = 진화 계열
name-rule-happy_hour = 행운의 시간
name-rule-holo_pity = 홀로 천장
name-rule-new_card = 새 카드
name-rule-no_repeat = 중복 방지
name-rule-streak_rescue = 연속 실패 구제
name-rule-box = 박스 뽑기
name-rule-chosen_target = 목표 지정
name-rule-daily_first = 오늘의 첫 뽑기
name-rule-duplicate_bonus = 중복 보너스
name-rule-multi_price = 묶음 가격
name-rule-step_up = 스텝업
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
name-banner-three_birds = 세 마리의 새
name-description-three_birds = 하나를 고르세요. 다른 새가 먼저 나오면 다음은 고른 새입니다.
name-banner-wishing_well = 소원의 우물
name-description-wishing_well = 언제나 열려 있고, 무엇이든 조금씩 들어 있습니다.
name-offer-welcome = 환영 선물
name-description-welcome = 시작을 위한 팩 3개와 10회 뽑기입니다.
name-offer-wishes = 소원 한 줌
name-offer-weekly = 주간 특가

## The words of the web app's pages and scripts.

## The frame around every page

page-skip-to-main = 본문으로 건너뛰기
page-sections = 메뉴
page-tab-packs = 팩
page-tab-banners = 배너
page-tab-upcoming = 예정
page-tab-shop = 상점
page-tab-binder = 바인더
page-tab-history = 기록
page-tab-admin = 관리
page-sealed = 개 미개봉
page-wallet = 지갑
page-daily-gift = 일일 선물
page-next-gift = 다음 일일 선물까지 { $time }
page-account = 계정 및 설정
page-signed-in-as = 로그인한 계정
page-language = 언어
page-language-automatic = 자동
page-animation = 애니메이션
page-sound = 소리
page-sign-out = 로그아웃

## Words that several pages share

page-all = 전체
page-and-more = 외 { $count }개
page-pages = 페이지
page-page-of = { $number } / { $count } 페이지
page-previous = 이전
page-next = 다음
page-rarity = 희귀도
page-rate-up = 확률 증가

## Signing in

page-sign-in = 로그인
page-sign-in-needed = 로그인해야 볼 수 있습니다
page-needs-javascript = 로그인하려면 JavaScript가 필요합니다.
page-already-signed-in = { $name } 님으로 로그인되어 있습니다.
page-go-on-playing = 계속 플레이하기
page-sign-in-how = 비밀번호는 없습니다. 게임 서버에서 링크를 받거나, 서버 운영자에게 다음 명령을 실행해 달라고 요청하세요.
page-your-name = 내_닉네임
page-sign-in-note = 링크는 10분 안에 한 번만 사용할 수 있습니다. 확률은 누구나 볼 수 있습니다: { $packs }, { $banners }
page-packs-link = 팩
page-banners-link = 배너
page-guest = 게스트

## The shelf of packs

page-packs-title = 부스터 팩
page-no-sets = 이 서버에는 아직 세트가 없습니다.
page-sign-in-to-open = 팩을 열려면 { $link }하세요.
page-sign-in-link = 로그인
page-packs-sealed = 미개봉 팩이 { $count }개 있습니다.
page-no-packs-sealed = 지금은 미개봉 팩이 없습니다.
page-pack-size = 팩당 { $count }장
page-pack-size-up-to = 팩당 최대 { $count }장
page-odds = 확률
page-odds-of = { $name } 확률
page-collected = { $owned } / { $count } 수집
page-empty-set = 이 세트에는 아직 카드가 없습니다.
page-open = 열기
page-open-one-of = { $name } 팩 열기
page-open-many = { $count }개 열기
page-none-sealed = 미개봉 팩 없음
page-none-sealed-or-sold = 미개봉 팩 없음, 비매품
page-one-fewer = { $name } 하나 빼기
page-one-more = { $name } 하나 더하기
page-quantity = { $name } 수량
page-price-per-pack = 팩당 { $price }
page-sale-ends-in = 판매 종료까지 { $time }
page-sale-opens-in = 판매 시작까지 { $time }
page-not-for-sale = 비매품
page-withdrawn = { $name } 세트는 지금 이용할 수 없습니다. 미개봉 팩 { $count }개는 세트가 돌아올 때까지 보관됩니다.

## A set's odds

page-pack-odds = 팩 확률
page-set-size = 카드 { $count }종
page-in-a-pack = 팩 하나 기준
page-in-set = 종류
page-per-pack = 팩당
page-your-next = 내 다음 팩
page-given-card = 특정 카드
page-slots = 슬롯
page-slots-of = { $name } 슬롯
page-share-of-packs = 전체 팩의 { $share }
page-to-finish = 세트를 완성하려면
page-to-find-missing = 없는 카드 { $count }종을 모으려면
page-nothing-to-find = 팩에서 나올 수 있는 카드는 모두 모았습니다.
page-unreachable = 팩에서 나오지 않는 { $count }종은 제외했습니다.
page-every-card = 전체 카드
page-card-number = 번호
page-card = 카드
page-best-wrapper = 추천 포장
page-wrapper-any = 모두
page-any-wrapper = 모든 포장
page-wrappers = 포장
page-to-finish-master = 마스터 세트 완성까지
page-master-note = 마스터 세트는 모든 카드의 모든 인쇄를 모은 것입니다. 빈 바인더에서 시작한 기준입니다.
page-finish-cost = 평균 비용: 약 { $amount }
page-wrapper-note = 일부 카드는 특정 포장에서만 나옵니다. 포장은 팩마다 무작위로 정해집니다.
page-conditions = 이 확률이 적용되는 조건
page-odds-as-of = { $time } 기준으로 계산했습니다.

## How long it takes to finish a set or to win a prize

page-wait-mean-packs = 평균 팩 수
page-wait-mean-pulls = 평균 뽑기 횟수
page-wait-half = 2번 중 1번
page-wait-90 = 10번 중 9번
page-wait-99 = 100번 중 99번
page-wait-too-many-packs = 필요한 팩이 너무 많아 계산할 수 없습니다.
page-wait-too-many-pulls = 필요한 뽑기 횟수가 너무 많아 계산할 수 없습니다.

## Banners

page-no-banner = 진행 중인 배너가 없습니다
page-banner-opens-in = { $banner } 배너가 { $time } 후에 열립니다.
page-open-banners = 진행 중인 배너
page-closed = 종료
page-always-open = 상시
page-limited = 한정
page-event = 이벤트
page-ends-in = 종료까지 { $time }
page-opens-in = 시작까지 { $time }
page-featured = 픽업
page-top-prizes = 최고 보상
page-your-pity = 내 천장
page-pity-of-tier = { $name } 천장
page-pull = { $count }회 뽑기
page-sign-in-to-pull = 로그인하고 뽑기
page-prizes-and-rates = 보상 및 확률
page-my-pulls = 내 뽑기 기록
page-edit = 편집
page-upcoming-title = 예정된 배너
page-upcoming-intro = 곧 열리는 순서대로 표시합니다.
page-in-time = { $time } 후
page-starts-and-lasts = { $time }부터 { $duration } 동안
page-rates = 확률
page-rates-of = { $name } 확률
page-nothing-scheduled = 아직 예정된 배너가 없습니다.

## A banner's odds

page-to-banner = 배너로 돌아가기
page-by-tier = 등급별
page-price-per-pull = 1회당 { $price }
page-price-for-pulls = { $count }회에 { $price }
page-usual-price = 정가 { $price }
page-rule-silent = 지금은 이 규칙의 상태를 표시할 수 없습니다.
page-choose = 선택
page-wait-for = 목표 보상
page-wait-for-any = 최고 보상 중 하나
page-wait-show = 보기
page-wait-never = 현재 상태에서는 획득할 수 없습니다.
page-wait-cost-at = { $count }회씩 뽑을 때 평균 비용: 약 { $amount }
page-tier = 등급
page-prize = 보상
page-base = 기본
page-first-pull = 첫 뽑기
page-overall = 종합
page-for-you-now = 내 확률
page-base-means = { $term }: 천장을 적용하기 전의 확률입니다.
page-first-pull-means = { $term }: 신규 플레이어의 첫 뽑기에서 천장을 적용하기 전의 확률입니다.
page-overall-means = { $term }: 천장을 포함해 장기적으로 전체 뽑기에서 차지하는 비율입니다.
page-for-you-now-means = { $term }: 바로 다음 뽑기의 확률입니다.
page-shiny-share = 색이 다른 포켓몬은 { $share } 확률로 나옵니다.
page-chart-prize = 뽑기 횟수별 { $name } 획득 확률
page-chart-featured = 뽑기 횟수별 { $tier } 픽업 획득 확률
page-chart-any = 뽑기 횟수별 { $tier } 등급 획득 확률
page-chart-label = 뽑기 횟수에 따른 누적 획득 확률
page-chart-own = 내 기준: { $reading }
page-chart-fresh = 천장 0회 기준: { $reading }
page-copies = 원하는 수량
page-pulls = 뽑기 횟수
page-rises-from = { $count }회째부터 확률이 오릅니다.
page-certain-within = { $count }회 안에 확정입니다.
page-or-better-within = { $count }회 안에 이 등급 이상이 확정입니다.
page-guarantee-means = 픽업을 놓치면 다음번에는 픽업이 확정됩니다.
page-repeated = 여러 번 나오는 보상의 합계

## The binder

page-binder-of = { $name } 바인더
page-cards-owned = 카드 { $count }종 중 { $owned }종을 모았습니다.
page-complete = 완성
page-missing = { $count }종 미보유
page-all-sets = 전체 세트
page-cards-shown = 표시할 카드
page-show-all = 전체 { $count }
page-show-owned = 보유 { $count }
page-show-missing = 미보유 { $count }
page-card-missing = 미보유
page-none-missing = 빠진 카드가 없습니다.
page-none-owned = 아직 이 세트의 카드가 없습니다.
page-held-of = 보유 { $held } · 누적 { $count }
page-sell-one = 1장 판매: { $price }
page-sell-duplicates = 중복 { $count }장 판매: { $price }
page-craft = 제작: { $price }
page-take = 게임으로 1장 꺼내기
page-take-about = 꺼낸 카드는 아이템이 됩니다. 다시 넣으려면 손에 들고 게임 메뉴의 바인더를 사용하세요.
page-completion = 모든 카드를 모으면 받는 보상: { $gains }
page-completion-paid = 완성 보상을 받았습니다: { $gains }
page-finished = { $set } 수집 완료! 보상: { $gains }
page-buy-for = 구매: { $price }
page-get-free = 무료로 받기
page-no-offers = 지금은 판매 중인 것이 없습니다.
page-earn = 플레이 보상
page-task = 과제
page-chance = 확률
page-trades = 교환
page-no-trades = 진행 중인 교환이 없습니다.
page-trade-with = { $name } 님과 교환
page-trade-from = { $name } 님의 제안
page-trade-for = { $name } 님에게 보낸 제안
page-trade-to = 교환할 상대
page-trade-pick = 카드 고르기
page-trade-you-give = 줄 카드
page-trade-you-get = 받을 카드
page-trade-nothing = 없음
page-trade-no-cards = 이 바인더에는 해당 카드가 없습니다.
page-trade-more = 나머지 { $count }장을 보려면 위에서 세트를 고르세요.
page-trade-new-to-them = 상대 미보유
page-trade-new-to-you = 나에게 없음
page-trade-impossible = 이 중 한 장이 지금 바인더에 없습니다.
page-trade-accept = 수락
page-trade-decline = 거절
page-trade-cancel = 제안 취소

## History and receipts

page-export = CSV 내보내기
page-pity-of-group = 천장: { $name } 배너
page-kind = 종류
page-banner-or-set = 배너 또는 세트
page-sets = 세트
page-filter = 필터 적용
page-refunded = 환불됨
page-no-match = 조건에 맞는 기록이 없습니다.
page-no-history = 아직 기록이 없습니다. 연 팩과 뽑기 결과가 여기에 표시됩니다.
page-newest = 최신 기록
page-older = 이전 기록
page-receipt = 영수증 { $id }
page-watch-again = 다시 보기
page-was-refunded = 이 내역은 { $link }되었습니다. 아직 게임에 지급되지 않은 보상은 취소됩니다.
page-was-refunded-link = 환불
page-by = 처리자: { $name }
page-by-because = 처리자 { $name }: { $reason }
page-cancelled = 취소됨: { $names }
page-level = Lv. { $level }
page-shiny = 색이 다른
page-stat-hp = HP
page-stat-attack = 공격
page-stat-defence = 방어
page-stat-special-attack = 특공
page-stat-special-defence = 특방
page-stat-speed = 스핏
page-won-item = 아이템
page-won-pack = 팩에 추가됨
page-won-currency = 지갑에 추가됨
page-won-reward = 보상

## What has changed in a price or in the odds

page-changes-to = { $name } 변경 사항
page-change-what = 항목
page-change-before = 이전
page-change-now = 현재
page-change-absent = 없었음
page-change-removed = 삭제됨
page-change-unlisted = 보상 또는 규칙의 세부 내용이 바뀌었습니다.
page-see-odds = 전체 확률 보기
page-fact-price = 1회 가격
page-fact-price-of = { $count }회분 가격
page-fact-any = 무작위
page-fact-none = 없음
page-fact-yes = 있음
page-fact-no = 없음
page-fact-range = { $min }~{ $max }
page-fact-level = { $name }: 레벨
page-fact-shiny-chance = { $name }: 색이 다를 확률
page-fact-perfect-ivs = { $name }: 최고 개체값 수
page-fact-ivs = { $name }: 개체값
page-fact-nature = { $name }: 성격
page-fact-ability = { $name }: 특성
page-fact-gender = { $name }: 성별
page-fact-held-item = { $name }: 지닌 물건
page-fact-limit = { $name }: 제한
page-fact-chance = { $tier } 확률
page-fact-rising-chance = { $tier } 확률 상승
page-fact-rises = { $count }회째부터 { $step }씩
page-fact-pity = { $tier } 천장
page-fact-by-pull = { $count }회 이내
page-fact-featured-share = { $tier } 픽업 비율
page-fact-guarantee = { $tier } 픽업 확정
page-fact-pity-group = 천장 공유 대상
page-fact-group-banners = { $name } 배너
page-fact-share-of-tier = { $tier } 보상의 { $share }
page-fact-share-of-featured = { $tier } 픽업 보상의 { $share }
page-fact-ordinary-pack = 일반 팩
page-fact-slot = { $name }, { $number }번 슬롯
page-fact-card = { $name } ({ $number }번)
page-fact-only-in = { $rarity }, { $wrappers } 전용
page-fact-sheet = { $name } 시트
page-fact-repeats = 중복 가능
page-fact-no-repeats = 중복 없음
page-fact-rule = 규칙
page-fact-rule-altered = { $name } (변경됨)

## Error pages

page-error-title = 문제가 발생했습니다
page-error-title-missing = 페이지를 찾을 수 없습니다
page-error-title-forbidden = 접근할 수 없습니다
page-error-address = 주소에 사용할 수 없는 값이 있습니다.
page-error-admins-only = 이 페이지는 서버 운영진만 볼 수 있습니다.
page-error-missing = 이 주소에는 아무것도 없습니다. 이름이 바뀌었거나 삭제되었을 수 있습니다.
page-error-host = 이 서버는 그 이름으로 접속할 수 없습니다. 서버 운영자가 config/server.toml에서 public_url을 설정할 수 있습니다.
page-error-too-many-pages = 한꺼번에 너무 많은 페이지를 요청했습니다. 몇 초 뒤에 다시 불러오세요.
page-error-internal = 서버에 문제가 생겼습니다. 운영진에게 알려 주세요.
page-error-outage = 서버가 혼잡하거나 작동하지 않습니다. 잠시 후 다시 시도하세요.
page-error-not-shown = 지금은 표시할 수 없습니다.
page-back-to-start = 처음으로 돌아가기

## Requests that the web server refuses by itself

page-refused-signed-out = 로그아웃되었습니다. 새 링크를 요청하세요.
page-refused-link = 이미 사용했거나 10분이 지난 링크입니다.
page-refused-stale-page = 이 페이지를 연 뒤에 다시 로그인했습니다. 페이지를 새로 고치세요.
page-refused-too-fast = 요청이 너무 빠릅니다. 몇 초만 기다려 주세요.
page-refused-other = 서버가 요청을 처리하지 못했습니다.

## Messages that scripts fill in. Only the plural category of $count can select a variant.

script-order-open = { $name } 팩 { $count }개 열기
script-order-buy = { $name } 팩 { $count }개 구매 ({ $price })
script-order-pull = { $name } { $count }회 뽑기 ({ $price })
script-order-claim = 일일 선물 받기
script-buy = { $count }개 구매
script-bought = { $name } 팩 { $count }개를 구매했습니다 ({ $price }).
script-lacking = { $currency } { $count }개가 더 필요합니다.
script-choose-quantity = 1~{ $count } 사이에서 고르세요.
script-gift-received = 일일 선물: { $gifts }
script-got = 받았습니다: { $gifts }
script-trade-send = { $name } 님에게 제안하기
script-trade-confirm = 제안 보내기
script-trade-nothing = 없음
script-pull-again = { $count }회 다시 뽑기 ({ $price })
script-pull-again-label = { $name } { $count }회 다시 뽑기 ({ $price })
script-open-another = 하나 더 열기
script-open-another-label = { $name } 팩 하나 더 열기
script-terms-changed = 가격 또는 확률이 바뀌었습니다
script-order-choose = { $name } 선택
script-chosen = 선택했습니다: { $name }
script-change-choice = 선택을 바꿀까요?
script-change-choice-about = { $name }의 진행 상황이 초기화될 수 있습니다.
script-nothing-charged = 아무것도 차감되지 않았습니다.
script-cancel = 취소
script-press-once = 전송되지 않았습니다. 버튼이 밝아지면 한 번만 누르세요.
script-unreachable = 서버에 연결할 수 없습니다.
script-chart-reading = { $count }회까지 { $chance }

## What became of a request. $name is one of the `script-order-` messages.

script-waiting = { $name }: 서버 응답을 기다리는 중…
script-no-answer = { $name }: 아직 응답이 없습니다. 이 페이지는 계속 확인만 하며, 요청을 스스로 보내지 않습니다.
script-not-sent = { $name }: 요청이 전달되지 않았습니다.
script-send-now = 지금 보내기
script-send-now-label = 지금 보내기: { $name }
script-forget = 보내지 않기
script-outcome-unknown = { $name }: 결과를 알 수 없습니다. { $reason }
script-reply-lost = { $name }: 응답을 받지 못했습니다. 페이지에 현재 상태가 표시됩니다.
script-done = { $name }: 완료했습니다.
script-done-see-history = { $name }: 완료했습니다. 결과는 기록에서 볼 수 있습니다.

## The opening of a pack, and a pull

script-skip = 건너뛰기
script-close = 닫기
script-results = 결과
script-please-wait = 잠시 기다려 주세요
script-tear-tap = 탭해서 뜯으세요
script-tear-click = 클릭하거나 스페이스 키를 눌러 뜯으세요
script-swipe-tap = 탭하거나 옆으로 넘기세요
script-swipe-click = 클릭하거나 스페이스 키를 누르거나 옆으로 넘기세요
script-go-on-tap = 탭해서 계속하세요
script-go-on-click = 클릭하거나 스페이스 키를 눌러 계속하세요
script-cards-left = { $count }장 남음
script-last-card = 마지막 카드
script-pack-of = 팩 { $number } / { $count }
script-prize-of = { $number } / { $count }

## What players read in the game: the chat menu, the show, items and the data pack's notices.

## The menu

chat-prefix = [{ $name }]
chat-menu = 메뉴
chat-back = 이전
chat-more = 다음
chat-nothing = 아직 아무것도 없습니다.
chat-home = 가챠
chat-wallet = 지갑
chat-upcoming = 예정
chat-history = 기록
chat-web-app = 웹 앱
chat-language = 언어
chat-daily-gift = 일일 선물
chat-admin = 관리
chat-wallet-empty = 지갑이 비어 있습니다
chat-shop = 상점
chat-earn = 보상
chat-binder = 바인더
chat-trades = 교환
chat-opens-in = { $time } 후 시작
chat-binder-count = { $owned }/{ $total } 수집, { $held }장 보유
chat-cards = 카드
chat-missing = 미보유
chat-sell = 1장 판매: { $price }
chat-sell-duplicates = 중복 { $count }장 판매: { $price }
chat-craft = 제작: { $price }
chat-put-back = 손에 든 카드 넣기
chat-put-back-how = 바인더에서 꺼낸 카드를 손에 들고 다시 시도하세요.
chat-put-back-done = 바인더에 넣었습니다: { $card }
chat-got = 받았습니다: { $gains }
chat-earned = { $what }: { $gains } 획득!
chat-finished = { $set } 수집 완료! 보상: { $gains }
chat-trade-new = 새 교환
chat-trade-with = { $name } 님과 교환
chat-trade-who = 접속 중인 플레이어
chat-trade-you-give = 줄 카드:
chat-trade-you-get = 받을 카드:
chat-trade-nothing = 없음
chat-trade-add = 추가
chat-trade-send = 제안 보내기
chat-trade-clear = 처음부터
chat-trade-accept = 수락
chat-trade-decline = 거절
chat-trade-cancel = 취소
chat-trade-sent = { $name } 님에게 보낸 제안은 { $time } 동안 유효합니다.
chat-trade-offered = { $name } 님이 교환을 제안했습니다.
chat-trade-made = { $name } 님과 교환했습니다.
chat-trade-closed = 교환이 취소되었습니다.

## Banners

chat-ends-in = { $time } 후 종료
chat-starts-in = { $wait } 후 시작, { $length } 동안
chat-pull-one = 뽑기: { $price }
chat-pull-many = { $count }회 뽑기: { $price }
chat-rates = 확률
chat-choose = 선택
chat-details = 자세히
chat-rates-exact = 천장을 포함한 1회당 확률
chat-rates-estimated = 천장을 포함한 1회당 추정 확률
chat-rates-before-pity = (천장 제외 { $chance })
chat-rates-first-pull = (신규 플레이어의 첫 뽑기 { $chance })
chat-rates-pity = 내 천장 { $pulls }/{ $limit }
chat-rates-more = 웹에서 { $count }개 더 보기

## The wallet

chat-open-one = 열기
chat-open-many = { $count }개 열기
chat-open-all = { $count }개 모두 열기
chat-take = { $count }개 꺼내기
chat-buy-one = 구매: { $price }
chat-buy-many = { $count }개 구매: { $price }
chat-show-on = 연출 켜기
chat-show-off = 연출 끄기
chat-show-titles = 제목만
chat-show-is-titles = 이제 보상이 제목으로 표시됩니다.
chat-settings = 설정
chat-settings-show = 보상
chat-settings-menus = 메뉴
chat-menus-on-screen = 화면에
chat-menus-in-chat = 채팅에
chat-menus-are-on-screen = 이제 메뉴가 화면에 열립니다.
chat-menus-are-in-chat = 이제 메뉴가 채팅에 열립니다.
chat-banner-closed = 지금은 열려 있지 않음
chat-stand-empty = 지금은 배너가 없습니다
chat-stand-click = 클릭하여 열기
chat-show-is-on = 이제 보상이 하나씩 공개됩니다.
chat-show-is-off = 이제 보상이 채팅에만 표시됩니다.

## History

chat-history-about = 최신순
chat-history-ago = { $time } 전
chat-history-what = { $what }:
chat-history-paid = { $amounts } 차감
chat-history-refunded = (환불됨)
chat-history-all = 웹에서 모두 보기

## Languages

chat-language-about = 채팅과 웹 앱에 적용됩니다
chat-language-default = 서버 기본 언어
chat-language-set = 언어: { $language }

## Answers to a click, or to the use of an item

chat-out-of-date = 만료된 버튼이므로 아무것도 차감되지 않았습니다.
chat-not-admin = 관리자만 할 수 있습니다.
chat-item-forged = 이 서버의 아이템이 아닙니다.
chat-item-in-review = 이 아이템은 지급된 수량보다 많이 사용되어 운영진의 검토를 기다립니다.
chat-please-wait = 잠시만 기다려 주세요…
chat-busy = 이전 요청을 아직 처리하고 있습니다. 잠시 후 다시 시도하세요.
chat-kept-sealed = 팩은 미개봉 상태로 지갑에 있습니다.
chat-redeemed = { $amount } 획득. 현재 보유: { $balance }
chat-received = 지갑에 추가되었습니다: { $amounts }
chat-chosen = 선택했습니다: { $choice }
chat-link-web-app = 웹 앱 열기
chat-link-editor = 편집기 열기
chat-link-about = 10분 안에 한 번만 로그인할 수 있는 링크입니다. 공유하지 마세요.

## The show

chat-show-packs =
    { $count ->
        [1] 부스터 팩
       *[other] 부스터 팩 { $count }개
    }
chat-show-variant = { $variant }!
chat-show-pulls = { $count }회 뽑기 · { $balance } 남음
chat-level = 레벨 { $level }
chat-featured = 픽업
chat-in-wallet = 지갑에 보관
chat-ivs = 개체값

## The admins' page

chat-admin-banners = 배너
chat-admin-revision = 리비전 { $revision }
chat-admin-revision-blocked = 리비전 { $revision }, 파일에 오류가 있습니다
chat-admin-permanent = 상시 진행
chat-admin-open = { $time } 동안 진행
chat-admin-closed = 종료됨
chat-admin-start = 시작
chat-admin-stop = 중지
chat-admin-reload = 다시 불러오기
chat-admin-editor = 편집기
chat-admin-started = { $banner } 배너가 { $time } 동안 진행됩니다.
chat-admin-stopped = { $banner } 배너가 종료되었습니다.
chat-admin-not-open = 진행 중인 배너가 아닙니다.
chat-admin-reloaded = 리비전 { $revision } 적용 중입니다.
chat-admin-reload-failed = 파일에 오류가 있어 마지막 정상 리비전이 유지됩니다.

## What the data pack says by itself

pack-away = 지금은 팩과 배너를 이용할 수 없습니다. 아무것도 소모되지 않았으니 잠시 후 다시 시도하세요.
pack-busy = 팩과 배너 요청이 많습니다. 아무것도 소모되지 않았으니 잠시 후 다시 시도하세요.
pack-pc-full = PC에 빈자리를 만드세요: 포켓몬이 기다리고 있습니다
pack-inventory-full = 인벤토리를 비우세요: 보상이 기다리고 있습니다
pack-show-hint = 클릭하여 뒤집기 · 웅크려서 건너뛰기

## Items and the resource pack

pack-item-booster = { $set } 부스터 팩
pack-item-booster-hint = 우클릭하여 열기
pack-item-currency-hint = 우클릭하여 지갑에 넣기
pack-description = 카드와 부스터 팩

lettering-booster = 부스터 팩
lettering-card = 카드
lettering-energy = 에너지
lettering-evolves-from = { $name }에서 진화
lettering-hp = HP
lettering-limited = 한정 배너
lettering-of-type = { $name } { $kind }
lettering-permanent = 상시 배너
lettering-pokedex = 도감
lettering-pokemon = 포켓몬
lettering-rate-up = 확률 증가: { $names }
lettering-trainer = 트레이너스
lettering-type = 타입
