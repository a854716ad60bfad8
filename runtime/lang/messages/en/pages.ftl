### The words of the web app's pages and scripts.

## The frame around every page

page-skip-to-main = Skip to the page
page-sections = Sections
page-tab-packs = Packs
page-tab-banners = Banners
page-tab-upcoming = Upcoming
page-tab-binder = Binder
page-tab-history = History
page-tab-admin = Admin
# Screen readers say this after a number of packs.
page-sealed =
    { $count ->
       *[other] sealed
    }
page-wallet = Wallet
# This button shares the bar with the wallet, so it must be short.
page-daily-gift = Daily gift
page-next-gift = Next daily gift in { $time }
page-account = Account and settings
page-signed-in-as = Signed in as
page-language = Language
page-language-automatic = Automatic
page-animation = Animation
page-sound = Sound
page-sign-out = Sign out

## Words that several pages share

page-all = All
page-and-more = and { $count } more
page-pages = Pages
page-page-of = Page { $number } of { $count }
page-previous = Previous
page-next = Next
page-rarity = Rarity
page-rate-up = Rate up

## Signing in

page-sign-in = Sign in
page-sign-in-needed = Sign in to see this
page-needs-javascript = Signing in needs JavaScript.
page-already-signed-in = You are signed in as { $name }.
page-go-on-playing = Go on playing
page-sign-in-how = There is no password. Ask the game server for your link, or have its owner run:
page-your-name = YOUR_NAME
# $packs and $banners are links, whose words are the next two messages.
page-sign-in-note = A link works once, within ten minutes. The odds are open to all: { $packs } and { $banners }.
page-packs-link = packs
page-banners-link = banners
page-guest = Guest

## The shelf of packs

page-packs-title = Booster packs
page-no-sets = There are no sets on this server yet.
# $link is a link, whose words are the next message.
page-sign-in-to-open = { $link } to open them.
page-sign-in-link = Sign in
page-packs-sealed = You have { $count } sealed.
page-no-packs-sealed = You have none sealed just now.
page-pack-size =
    { $count ->
        [one] { $count } card a pack
       *[other] { $count } cards a pack
    }
page-pack-size-up-to =
    { $count ->
        [one] Up to { $count } card a pack
       *[other] Up to { $count } cards a pack
    }
page-odds = Odds
page-odds-of = Odds of { $name }
page-collected = { $owned } / { $count } collected
page-empty-set = This set has no cards to open yet.
page-open = Open
page-open-one-of = Open a pack of { $name }
page-open-many = Open { $count }
page-none-sealed = None sealed
page-none-sealed-or-sold = None sealed, and not for sale
page-one-fewer = One fewer of { $name }
page-one-more = One more of { $name }
page-quantity = Quantity of { $name }
page-price-per-pack = { $price } a pack
page-not-for-sale = Not for sale
page-withdrawn =
    { $count ->
        [one] { $name } is not available just now. Your { $count } sealed pack is kept until it is back.
       *[other] { $name } is not available just now. Your { $count } sealed packs are kept until it is back.
    }

## A set's odds

page-pack-odds = Pack odds
page-set-size =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
page-in-a-pack = In a pack
page-in-set = In set
page-per-pack = Per pack
page-your-next = Your next
page-given-card = A given card
page-slots = Slots
page-slots-of = Slots of a { $name }
page-share-of-packs = { $share } of packs
page-to-finish = To finish the set
page-to-find-missing = To find your { $count } missing
page-nothing-to-find = No card that a pack can hold is missing.
page-unreachable = Not counted: { $count } that no pack can hold.
page-every-card = Every card
page-card-number = No.
page-card = Card
page-conditions = When these odds hold
page-odds-as-of = They were worked out for { $time }.

## How long it takes to finish a set or to win a prize

page-wait-mean-packs = Packs on average
page-wait-mean-pulls = Pulls on average
page-wait-half = Half the time
page-wait-90 = 9 times in 10
page-wait-99 = 99 in 100
page-wait-too-many-packs = It takes too many packs to work out.
page-wait-too-many-pulls = It takes too many pulls to work out.

## Banners

page-no-banner = No banner is open
page-banner-opens-in = { $banner } opens in { $time }.
page-open-banners = Open banners
page-closed = Closed
page-always-open = Always open
page-limited = Limited
page-event = Event
page-ends-in = Ends in { $time }
page-opens-in = Opens in { $time }
page-featured = Featured
page-top-prizes = Top prizes
page-your-pity = Your pity
page-pity-of-tier = { $name } pity
page-pull = Pull ×{ $count }
page-sign-in-to-pull = Sign in to pull
page-prizes-and-rates = Prizes and rates
page-my-pulls = My pulls
page-edit = Edit
page-upcoming-title = Upcoming banners
page-upcoming-intro = What opens next, soonest first.
page-in-time = In { $time }
page-starts-and-lasts = { $time }, for { $duration }
page-rates = Rates
page-rates-of = Rates of { $name }
page-nothing-scheduled = Nothing is scheduled yet.

## A banner's odds

page-to-banner = To the banner
page-by-tier = By tier
page-price-per-pull = { $price } a pull
page-tier = Tier
page-prize = Prize
page-base = Base
page-first-pull = First pull
page-overall = Overall
page-for-you-now = For you now
# In the next four messages, $term is a column's heading from above.
page-base-means = { $term } is the chance before any pity.
page-first-pull-means = { $term } is the chance on a new player's first pull, before any pity.
page-overall-means = { $term } is the share of all pulls in the long run, with pity.
page-for-you-now-means = { $term } is the chance on your very next pull.
page-shiny-share = A shiny Pokémon comes in { $share } of pulls.
page-chart-prize = Chance of { $name } by pull
page-chart-featured = Chance of a featured { $tier } by pull
page-chart-any = Chance of any { $tier } by pull
page-chart-label = The chance of having won it, by the number of pulls
page-chart-own = For you: { $reading }
page-chart-fresh = From no pity: { $reading }
page-copies = Copies wanted
page-pulls = Pulls
page-rises-from = Rises from pull { $count }.
page-certain-within =
    { $count ->
        [one] Certain within { $count } pull.
       *[other] Certain within { $count } pulls.
    }
page-or-better-within =
    { $count ->
        [one] This or better within { $count } pull.
       *[other] This or better within { $count } pulls.
    }
page-guarantee-means = Miss the rate-up, and your next is sure to be it.
page-repeated = Listed more than once, in all

## The binder

page-binder-of = { $name } binder
page-cards-owned = You have { $owned } of the { $count } cards.
page-complete = Complete
page-missing = { $count } missing
page-all-sets = All sets
page-cards-shown = Cards shown
page-show-all = All { $count }
page-show-owned = Owned { $count }
page-show-missing = Missing { $count }
page-card-missing = missing
page-none-missing = None is missing.
page-none-owned = No cards of this set yet.

## History and receipts

page-export = Export CSV
page-pity-of-group = Pity: { $name } banners
page-kind = Kind
page-banner-or-set = Banner or set
page-sets = Sets
page-filter = Filter
page-refunded = Refunded
page-no-match = Nothing matches these filters.
page-no-history = Nothing yet. What you open and pull will be listed here.
page-newest = Newest
page-older = Older
page-receipt = Receipt { $id }
page-watch-again = Watch again
# $link is a link, whose words are the next message.
page-was-refunded = This was { $link }. Whatever had not yet reached the game is cancelled.
page-was-refunded-link = refunded
page-by = By { $name }
page-by-because = By { $name }: { $reason }
page-cancelled = Cancelled: { $names }
page-level = Lv. { $level }
page-shiny = Shiny
# A prize's card has room for about four letters of each stat.
page-stat-hp = HP
page-stat-attack = Atk
page-stat-defence = Def
page-stat-special-attack = SpA
page-stat-special-defence = SpD
page-stat-speed = Spe
page-won-item = Item
page-won-pack = Added to your packs
page-won-currency = Added to your wallet
page-won-reward = Reward

## What has changed in a price or in the odds

page-changes-to = Changes to { $name }
page-change-what = What
page-change-before = Before
page-change-now = Now
page-change-absent = Not there
page-change-removed = Removed
page-change-unlisted = The details of a prize or a rule have changed.
page-see-odds = See the odds in full
page-fact-price = Price of one
page-fact-any = Any
page-fact-none = None
page-fact-yes = Yes
page-fact-no = No
page-fact-range = { $min } to { $max }
page-fact-level = { $name }: level
page-fact-shiny-chance = { $name }: shiny chance
page-fact-perfect-ivs = { $name }: perfect IVs
page-fact-ivs = { $name }: IVs
page-fact-nature = { $name }: nature
page-fact-ability = { $name }: ability
page-fact-gender = { $name }: gender
page-fact-held-item = { $name }: held item
page-fact-chance = { $tier } chance
page-fact-rising-chance = { $tier } rising chance
page-fact-rises = From pull { $count }, by { $step }
page-fact-pity = { $tier } pity
page-fact-by-pull = By pull { $count }
page-fact-featured-share = { $tier } rate-up share
page-fact-guarantee = { $tier } guarantee
page-fact-pity-group = Pity counts with
page-fact-group-banners = { $name } banners
page-fact-share-of-tier = { $share } of { $tier } prizes
page-fact-share-of-featured = { $share } of { $tier } rate-up prizes
page-fact-ordinary-pack = Ordinary pack
page-fact-slot = { $name }, slot { $number }
page-fact-card = { $name } (no. { $number })
page-fact-rule = Rule
page-fact-rule-altered = { $name }, altered

## Error pages

page-error-title = That did not work
page-error-title-missing = Nothing here
page-error-title-forbidden = Not for you
page-error-address = This address has a value that cannot be used.
page-error-admins-only = Only this server's staff can see this page.
page-error-missing = There is nothing at this address. It may have been renamed or taken down.
page-error-host = This server does not go by that name. Its owner can set public_url in config/server.toml.
page-error-too-many-pages = Too many pages were asked for at once. Wait a few seconds, then load this one again.
page-error-internal = Something went wrong on the server. Please tell its staff.
page-error-outage = The server is busy or out of order. Try again in a moment.
page-error-not-shown = This cannot be shown just now.
page-back-to-start = Back to the start

## Requests that the web server refuses by itself

page-refused-signed-out = You are signed out. Ask for a new link.
page-refused-link = This link has been used, or is more than ten minutes old.
page-refused-stale-page = You have signed in again since this page was loaded, so load it again.
page-refused-too-fast = That was too fast, so wait a few seconds.
page-refused-other = The server could not do that.

## Messages that scripts fill in. Only the plural category of $count can select a variant.

script-order-open =
    { $count ->
        [one] Open { $count } pack of { $name }
       *[other] Open { $count } packs of { $name }
    }
script-order-buy =
    { $count ->
        [one] Buy { $count } pack of { $name } for { $price }
       *[other] Buy { $count } packs of { $name } for { $price }
    }
script-order-pull = Pull ×{ $count } for { $price } on { $name }
script-order-claim = Claim the daily gift
script-buy = Buy { $count }
script-bought =
    { $count ->
        [one] You bought { $count } pack of { $name } for { $price }.
       *[other] You bought { $count } packs of { $name } for { $price }.
    }
script-lacking = You need { $count } more { $currency }.
script-choose-quantity = Choose from 1 to { $count }.
script-gift-received = Your daily gift: { $gifts }.
script-pull-again = Pull ×{ $count } again for { $price }
script-pull-again-label = Pull ×{ $count } again for { $price } on { $name }
script-open-another = Open another
script-open-another-label = Open another pack of { $name }
script-terms-changed = The price or the odds have changed
script-nothing-charged = Nothing has been charged.
script-cancel = Cancel
script-press-once = Nothing was sent. Wait until the button lights up, then press it once.
script-unreachable = The server cannot be reached.
script-chart-reading = { $chance } by pull { $count }

## What became of a request. $name is one of the `script-order-` messages.

script-waiting = { $name }: waiting for the server…
script-no-answer = { $name }: no answer yet. This page keeps checking, and sends nothing by itself.
script-not-sent = { $name } did not go through.
script-send-now = Send it now
script-send-now-label = Send it now: { $name }
script-forget = Forget it
script-outcome-unknown = { $name }: the outcome is not known. { $reason }
script-reply-lost = { $name }: the reply was lost. The page shows how things stand.
script-done = { $name }: done.
script-done-see-history = { $name }: done. The result is in your History.

## The opening of a pack, and a pull

script-skip = Skip
script-close = Close
script-results = Results
script-please-wait = Please wait
script-tear-tap = Tap to tear it open
script-tear-click = Click or press Space to tear it open
script-swipe-tap = Tap, or swipe it away
script-swipe-click = Click or press Space, or swipe it away
script-go-on-tap = Tap to go on
script-go-on-click = Click or press Space to go on
script-cards-left = { $count } left
script-last-card = Last card
script-pack-of = Pack { $number } of { $count }
script-prize-of = { $number } of { $count }
