### The words of the web app's pages and scripts. This Korean text is model-translated.

## The frame around every page

page-skip-to-main = 본문으로 건너뛰기
page-sections = 메뉴
page-tab-packs = 팩
page-tab-banners = 배너
page-tab-upcoming = 예정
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
script-pull-again = { $count }회 다시 뽑기 ({ $price })
script-pull-again-label = { $name } { $count }회 다시 뽑기 ({ $price })
script-open-another = 하나 더 열기
script-open-another-label = { $name } 팩 하나 더 열기
script-terms-changed = 가격 또는 확률이 바뀌었습니다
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
