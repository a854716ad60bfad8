### What players read in the game: the chat menu, the show, items and the data pack's notices.
### This file is model-translated from the English one.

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

## Banners

chat-ends-in = { $time } 후 종료
chat-starts-in = { $wait } 후 시작, { $length } 동안
chat-pull-one = 뽑기: { $price }
chat-pull-many = { $count }회 뽑기: { $price }
chat-rates = 확률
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

## Items and the resource pack

pack-item-booster = { $set } 부스터 팩
pack-item-booster-hint = 우클릭하여 열기
pack-item-currency-hint = 우클릭하여 지갑에 넣기
pack-description = 카드와 부스터 팩
