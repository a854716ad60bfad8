### Pullsmith's messages in English. Every other language falls back to these.

## The language itself

language-name = English
list-separator = { ", " }

## Numbers and time

number-percent = { $number }%
number-one-in = 1 in { $number }
duration-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
duration-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
duration-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
duration-pair = { $first } { $second }

## Amounts

# $name is already in the singular or the plural.
amount-currency = { $count } { $name }
amount-packs =
    { $count ->
        [one] { $count } { $set } pack
       *[other] { $count } { $set } packs
    }
amount-pack-name =
    { $count ->
        [one] { $set } pack
       *[other] { $set } packs
    }
amount-several = { $name } ×{ $count }
amount-range = { $name } ×{ $least }–{ $most }
amount-free = Free
limit-day = { $count } a day
limit-week = { $count } a week
limit-run = { $count } each time it is open
limit-ever = { $count } in all
limit-left = Limit { $limit }, { $count } left
limit-resets = Limit { $limit }, more in { $time }

## Prizes

prize-shiny = Shiny { $name }
prize-mark-shiny = Shiny
prize-mark-holo = Holo
prize-mark-reverse = Reverse Holo
prize-mark-regular = Regular
prize-card = { $name } ({ $set } { $number })
prize-holo-card = { $name }, holo ({ $set } { $number })
prize-reverse-card = { $name }, reverse holo ({ $set } { $number })
prize-rarity-holo = { $rarity }, holo
prize-rarity-reverse = { $rarity }, reverse holo
prize-unknown-card = Card
prize-as-items = { $goods } as items
prize-bundle = { $name } ({ $contents })
news-won = { $name } won { $prize } from { $source }!
news-finished = { $name } has finished { $set }!
news-traded = { $name } has traded with { $other }.
news-bought = { $name } has bought { $offer }.

## Receipts

receipt-pull =
    { $count ->
        [one] { $count } pull
       *[other] { $count } pulls
    }
receipt-open =
    { $count ->
        [one] { $count } pack opened
       *[other] { $count } packs opened
    }
receipt-buy = Bought
receipt-choose = Chose { $choice }
receipt-bonus = { $rule } added { $bonus }.
receipt-claim = Daily gift
receipt-starter = Starter gift
receipt-grant = Received
receipt-refund = Refund of receipt { $receipt }
receipt-correction = Correction
receipt-merge = Joined with { $name }
receipt-by-command-line = the command line
receipt-by-admin-token = an admin token
receipt-by-grant-token = a grant token
receipt-by-staff = the staff
receipt-reason-resent-item = A rollback may have brought back an item that was used, so it can be used once more.
receipt-take = Taken as items
receipt-redeem = Item redeemed
receipt-stopped = The pulls stopped early, since a tier had no prize left for you. Only those made were charged.
receipt-earn = Earned
receipt-earn-nothing = Nothing won
receipt-complete = Set finished
receipt-dust = Cards sold
receipt-craft = Card made
receipt-trade = Trade
receipt-by-game = the game
receipt-kind-shop = Shop
receipt-kind-earn = Earned by playing
receipt-kind-trade = Trades
receipt-kind-dust = Cards sold
receipt-kind-craft = Cards made
receipt-kind-complete = Sets finished
receipt-kind-pull = Pulls
receipt-kind-open = Packs opened
receipt-kind-buy = Purchases
receipt-kind-choose = Choices
receipt-kind-claim = Daily gifts
receipt-kind-grant = Received
receipt-kind-refund = Refunds
receipt-kind-correction = Corrections
receipt-kind-take = Taken as items
receipt-kind-redeem = Items redeemed
receipt-kind-starter = Starter gift
receipt-kind-merge = Names joined

## Pity

pity-next = Certain on the next pull
pity-next-or-better = This or better on the next pull
pity-within =
    { $count ->
        [one] Within { $count } pull
       *[other] Within { $count } pulls
    }
pity-within-or-better =
    { $count ->
        [one] This or better within { $count } pull
       *[other] This or better within { $count } pulls
    }
pity-since = Pulls since the last
pity-since-or-better = Pulls since this or better
# $outlook is one of the messages above.
pity-rising = { $outlook }, and rising
pity-guarantee = Featured guaranteed
pity-set = Pity on { $group } banners is set to: { $standings }
pity-standing = { $tier } { $pulls }
pity-standing-guaranteed = { $tier } { $pulls }, featured guaranteed

## Odds

odds-exact = These odds are exact: they come from the code that rolls.
odds-exact-under-conditions = These odds are exact under the conditions below.
odds-estimated = These odds are estimates: there are too many cases to count.
# $note is one of the three messages above.
odds-with-rule = { $note } They include the rule “{ $rule }”.
odds-with-rules = { $note } They include these rules: { $rule }.
odds-reads-clock-packs = The rule reads the clock, so these odds hold only for packs in one minute.
odds-reads-clock-pulls = The rule reads the clock, so these odds hold only for pulls in one minute.
odds-reads-state-packs = The rule remembers a player's earlier packs. The long run is an average, and any one pack can have other odds.
odds-reads-state-pulls = The rule remembers a player's earlier pulls. The chance before pity is that of a new player's first pull. Later pulls can have other odds.
odds-reads-clock-and-state = The long run leaves out whatever the rule gives again as time passes, such as once a day.
odds-reads-collection = The rule looks at what a player owns. The long run is that of one who owns nothing.
odds-reads-shared-state = The rule reads something that all players share. These odds take it to stay as it is now, but anybody can move it.
odds-reads-request = The rule looks at how many you ask for at once. These odds are for the fewest on offer.
odds-follows-choice = A player's choice moves these odds. They follow your choice if you have made one.
odds-capped = Some prizes have a limit. One that you have won so often leaves your pool, and the others of its tier share its chance. The figures here hold only until then.
odds-limit-reached = limit reached
earn-capture = Catch a Pokémon
earn-capture-new = Catch a species for the first time
earn-level-any = Level up a Pokémon
earn-level = Raise a Pokémon to level { $level }
earn-dex = Add a species to your Pokédex
earn-dex-every = Every { $count } species in your Pokédex
earn-dex-share = Fill { $share } of your Pokédex
earn-time = Play for { $time } in all
earn-time-every = For each { $time } played
earn-advancement = Make the advancement “{ $name }”
earn-if-shiny = shiny
earn-if-not-shiny = not shiny
earn-if-level = level { $level } or higher
earn-if-species = only { $names }
earn-unless-species = except { $names }
earn-if-dex = from { $share } of the Pokédex
earn-if-time = after { $time }
earn-once = once
earn-cap = Packs that you can earn in a UTC day: { $count }
event-capture = Caught { $name }
event-level-up = { $name } reached level { $level }
event-dex = Pokédex at { $count }
event-play-time = Played for { $time }

## Refusals and errors

# $needed is an amount with its name, such as "10 Wishes", and $held is a number.
refusal-cannot-pay = That needs { $needed }, but you have { $held }.
refusal-too-few-in-wrapper = That needs { $needed } in that wrapper, but you have { $held }.
refusal-wallet-full = Your wallet cannot hold more than { $limit }.
refusal-not-for-sale = { $set } packs are not for sale.
refusal-empty-set = { $set } has no cards just now.
refusal-banner-closed = { $banner } has closed, so nothing was charged.
refusal-no-daily-claim = There is no daily gift.
refusal-already-claimed = You have already claimed today's gift.
refusal-never-joined = Join the game once before you take items.
refusal-terms-changed = The price or the odds have changed, so nothing was charged.
refusal-no-choice = There is nothing to choose here now.
refusal-limit-reached = The limit is { $limit }, and you have { $count } left.
refusal-pool-empty = Too few prizes are left for you. The most pulls you can still make is { $count }.
refusal-offer-closed = { $offer } is not on sale now.
refusal-cannot-sell = { $card } cannot be sold.
refusal-cannot-craft = { $card } cannot be made.
refusal-no-duplicates = You have no such duplicates to sell.
refusal-already-held = You already have { $card }.
refusal-nothing-earned = That earns nothing.
refusal-trading-off = This server has no trading.
refusal-unknown-player = Nobody here is called { $name }.
refusal-own-trade = You cannot trade with yourself.
refusal-too-many-trades = You can have { $count } trades on offer at most. Cancel one first.
refusal-trade-done = That trade has already been made.
refusal-trade-closed = That trade is no longer on offer.
refusal-card-gone = { $name } no longer has { $card }.
error-not-found = That is no longer on offer.
error-invalid = That request is not possible, so nothing was charged.
error-key-reused = That was mixed up with an earlier request. Please try again.
error-plugin = One of this server's rules failed, so nothing was charged. Please tell its staff.
error-unavailable = The server is busy or out of order.
error-other = That cannot be done just now. Please tell this server's staff.

## Names. Where the content gives a name of its own, one of these is used only if its English is that name.

name-currency-wish =
    { $count ->
        [one] Wish
       *[other] Wishes
    }
name-currency-coin =
    { $count ->
        [one] Coin
       *[other] Coins
    }
name-currency-dust = Dust
name-tier-legendary = Legendary
name-tier-ultra = Ultra
name-tier-epic = Epic
name-tier-rare = Rare
name-tier-uncommon = Uncommon
name-tier-common = Common
name-rarity-common = Common
name-rarity-uncommon = Uncommon
name-rarity-rare = Rare
name-rarity-rare_holo = Rare Holo
name-rarity-reverse = Reverse Holo
name-rarity-double_rare = Double Rare
name-rarity-illustration_rare = Illustration Rare
name-rarity-ultra_rare = Ultra Rare
name-rarity-special_illustration_rare = Special Illustration Rare
name-rarity-hyper_rare = Hyper Rare
name-rarity-energy = Energy
name-type-grass = Grass
name-type-fire = Fire
name-type-water = Water
name-type-lightning = Lightning
name-type-psychic = Psychic
name-type-fighting = Fighting
name-type-darkness = Darkness
name-type-metal = Metal
name-type-fairy = Fairy
name-type-dragon = Dragon
name-type-colorless = Colorless
name-variant-god_pack = God Pack
name-variant-rare_pack = rare pack
name-group-limited = Limited
name-group-permanent = Permanent
name-form-alolan = Alolan { $name }
name-form-galarian = Galarian { $name }
name-form-hisuian = Hisuian { $name }
name-form-paldean = Paldean { $name }
name-gender-male = Male
name-gender-female = Female
name-gender-genderless = Genderless
name-nature-adamant = Adamant
name-nature-bashful = Bashful
name-nature-bold = Bold
name-nature-brave = Brave
name-nature-calm = Calm
name-nature-careful = Careful
name-nature-docile = Docile
name-nature-gentle = Gentle
name-nature-hardy = Hardy
name-nature-hasty = Hasty
name-nature-impish = Impish
name-nature-jolly = Jolly
name-nature-lax = Lax
name-nature-lonely = Lonely
name-nature-mild = Mild
name-nature-modest = Modest
name-nature-naive = Naive
name-nature-naughty = Naughty
name-nature-quiet = Quiet
name-nature-quirky = Quirky
name-nature-rash = Rash
name-nature-relaxed = Relaxed
name-nature-sassy = Sassy
name-nature-serious = Serious
name-nature-timid = Timid

## Names in the starter content

name-set-aurora = Aurora Skies
name-set-base1 = Base Set
name-set-base2 = Jungle
name-set-first_partners = First Partners
name-group-second_wind = Second Wind
name-group-three_birds = Three Birds
name-rule-evolution_line = Evolution Line
name-rule-happy_hour = Happy Hour
name-rule-holo_pity = Holo Pity
name-rule-new_card = New Card
name-rule-no_repeat = No Repeat
name-rule-streak_rescue = Streak Rescue
name-rule-box = Prize Box
name-rule-chosen_target = Chosen Target
name-rule-daily_first = First of the Day
name-rule-duplicate_bonus = Duplicate Bonus
name-rule-multi_price = Bundle Price
name-rule-step_up = Step Up
name-item-beast_ball = Beast Ball
name-item-dawn_stone = Dawn Stone
name-item-dive_ball = Dive Ball
name-item-dragon_scale = Dragon Scale
name-item-dusk_ball = Dusk Ball
name-item-dusk_stone = Dusk Stone
name-item-exp_candy_l = Exp Candy L
name-item-exp_candy_s = Exp Candy S
name-item-fire_stone = Fire Stone
name-item-great_ball = Great Ball
name-item-ice_stone = Ice Stone
name-item-leaf_stone = Leaf Stone
name-item-magnet = Magnet
name-item-metal_coat = Metal Coat
name-item-moon_stone = Moon Stone
name-item-poke_ball = Poke Ball
name-item-rare_candy = Rare Candy
name-item-shiny_stone = Shiny Stone
name-item-sun_stone = Sun Stone
name-item-thunder_stone = Thunder Stone
name-item-timer_ball = Timer Ball
name-item-ultra_ball = Ultra Ball
name-banner-ancient_titans = Ancient Titans
name-description-ancient_titans = The sealed chambers have opened.
name-banner-ember_crown = Ember Crown
name-description-ember_crown = Spring comes early to the mountain.
name-banner-faraway_island = Faraway Island
name-description-faraway_island = Something small is playing in the tall grass.
name-banner-frozen_wings = Frozen Wings
name-description-frozen_wings = A cold wind blows from the Seafoam Islands.
name-banner-jungle_secrets = Jungle Secrets
name-description-jungle_secrets = Vines move where there is no wind.
name-banner-land_and_sea = Land and Sea
name-description-land_and_sea = Drought and downpour contend for Hoenn.
name-banner-paradox_rift = Paradox Rift
name-description-paradox_rift = The far past and the far future meet in Paldea.
name-banner-psychic_storm = Psychic Storm
name-description-psychic_storm = Something has broken out of the laboratory.
name-banner-second_wind = Second Wind
name-description-second_wind = Lose the 50/50 too often, and the next one is yours.
name-banner-sky_pillar = Sky Pillar
name-description-sky_pillar = Hoenn's dragons circle above the clouds.
name-banner-slumbering_weald = Slumbering Weald
name-description-slumbering_weald = Galar's heroes stir in the fog.
name-banner-split_decision = Split-Decision Ruins
name-description-split_decision = Two patterns on the floor of the Crown Tundra.
name-banner-sun_and_moon = Sun and Moon
name-description-sun_and_moon = Two flutes sound at the altar.
name-banner-thunder_peak = Thunder Peak
name-description-thunder_peak = The old power plant hums again.
name-banner-time_and_space = Time and Space
name-description-time_and_space = The Spear Pillar stands between two worlds.
name-banner-tree_of_life = Tree of Life
name-description-tree_of_life = The forests of Kalos are in bloom.
name-banner-truth_and_ideals = Truth and Ideals
name-description-truth_and_ideals = Unova's two dragons wake.
name-banner-twin_towers = Twin Towers
name-description-twin_towers = Bells ring over Ecruteak.
name-banner-ultra_wormhole = Ultra Wormhole
name-description-ultra_wormhole = The sky over Alola has cracked.
name-banner-three_birds = Three Birds
name-description-three_birds = Choose one. If another comes first, yours is next.
name-banner-wishing_well = Wishing Well
name-description-wishing_well = Always open, and a little of everything.
name-offer-welcome = Welcome Gift
name-description-welcome = Three packs and a ten-pull, to begin with.
name-offer-wishes = Handful of Wishes
name-offer-weekly = Weekly Deal

## The words of the web app's pages and scripts.

## The frame around every page

page-skip-to-main = Skip to the page
page-sections = Sections
page-tab-packs = Packs
page-tab-banners = Banners
page-tab-upcoming = Upcoming
page-tab-shop = Shop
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
page-sale-ends-in = Sale ends in { $time }
page-sale-opens-in = On sale in { $time }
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
page-best-wrapper = Best wrapper
page-wrapper-any = Any
page-any-wrapper = Any wrapper
page-wrappers = Wrappers
page-to-finish-master = To finish a master set
page-master-note = A master set has every print of every card. This counts from an empty binder.
page-finish-cost = That costs about { $amount } on average.
page-wrapper-note = Some cards come only in some wrappers. Each pack gets one at random.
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
page-price-for-pulls = ×{ $count } for { $price }
page-usual-price = usually { $price }
page-rule-silent = This rule cannot show its status now.
page-choose = Choose
page-wait-for = The wait for
page-wait-for-any = Any top prize
page-wait-show = Show
page-wait-never = It cannot be won as things stand.
page-wait-cost-at = Pulling ×{ $count } at a time, that costs about { $amount } on average.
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
page-held-of = { $held } held · { $count } ever
page-sell-one = Sell one for { $price }
page-sell-duplicates = Sell duplicates ({ $count }) for { $price }
page-craft = Make for { $price }
page-take = Take one into the game
page-take-about = A card that you take becomes an item. To put it back, hold it and use the binder in the game's menu.
page-completion = Collect every card to earn { $gains }.
page-completion-paid = You have earned its reward: { $gains }.
page-finished = You have finished { $set }, and earned { $gains }.
page-buy-for = Buy for { $price }
page-get-free = Get it free
page-no-offers = Nothing is on offer just now.
page-earn = Earn by playing
page-task = Task
page-chance = Chance
page-trades = Trades
page-no-trades = You have no open trades.
page-trade-with = Trade with { $name }
page-trade-from = An offer from { $name }
page-trade-for = Your offer to { $name }
page-trade-to = Offer a trade to
page-trade-pick = Pick cards
page-trade-you-give = You give
page-trade-you-get = You get
page-trade-nothing = Nothing
page-trade-no-cards = This binder holds no such cards.
page-trade-more = Pick a set above to see the rest ({ $count }).
page-trade-new-to-them = They lack it
page-trade-new-to-you = You lack it
page-trade-impossible = One of these cards is not in its binder now.
page-trade-accept = Accept
page-trade-decline = Decline
page-trade-cancel = Cancel the offer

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
page-fact-price-of = Price of { $count }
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
page-fact-limit = { $name }: limit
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
page-fact-only-in = { $rarity }, only in { $wrappers }
page-fact-sheet = Sheet { $name }
page-fact-repeats = may repeat
page-fact-no-repeats = no repeats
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
script-got = You got { $gifts }.
script-trade-send = Offer this to { $name }
script-trade-confirm = Send the offer
script-trade-nothing = Nothing
script-pull-again = Pull ×{ $count } again for { $price }
script-pull-again-label = Pull ×{ $count } again for { $price } on { $name }
script-open-another = Open another
script-open-another-label = Open another pack of { $name }
script-terms-changed = The price or the odds have changed
script-order-choose = Choose { $name }
script-chosen = You chose { $name }.
script-change-choice = Change your choice?
script-change-choice-about = Your progress towards { $name } may be lost.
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

## What players read in the game: the chat menu, the show, items and the data pack's notices.

## The menu. A label is shown in square brackets, so it should be short.

# This comes before each page and notice if [brand] has a name.
chat-prefix = [{ $name }]
chat-menu = Menu
chat-back = Back
chat-more = More
chat-nothing = Nothing here yet.
chat-home = Gacha
chat-wallet = Wallet
chat-upcoming = Upcoming
chat-history = History
chat-web-app = Web app
chat-language = Language
chat-daily-gift = Daily gift
chat-admin = Admin
chat-wallet-empty = Your wallet is empty
chat-shop = Shop
chat-earn = Earn
chat-binder = Binder
chat-trades = Trades
chat-opens-in = opens in { $time }
chat-binder-count = { $owned }/{ $total } collected, { $held } held
chat-cards = Cards
chat-missing = Missing
chat-sell = Sell 1: { $price }
chat-sell-duplicates = Sell duplicates ({ $count }): { $price }
chat-craft = Make: { $price }
chat-put-back = Put back the card in my hand
chat-put-back-how = Hold a card that was taken out of a binder, then try again.
chat-put-back-done = { $card } is in your binder.
chat-got = You got { $gains }.
chat-earned = { $what }: you earned { $gains }!
chat-finished = You have finished { $set }, and earned { $gains }!
chat-trade-new = New trade
chat-trade-with = Trade with { $name }
chat-trade-who = Players who are online
chat-trade-you-give = You give:
chat-trade-you-get = You get:
chat-trade-nothing = nothing
chat-trade-add = Add
chat-trade-send = Send the offer
chat-trade-clear = Start again
chat-trade-accept = Accept
chat-trade-decline = Decline
chat-trade-cancel = Cancel
chat-trade-sent = Your offer to { $name } is open for { $time }.
chat-trade-offered = { $name } offers you a trade.
chat-trade-made = You have traded with { $name }.
chat-trade-closed = The trade is off.

## Banners

chat-ends-in = ends in { $time }
chat-starts-in = in { $wait }, for { $length }
chat-pull-one = Pull: { $price }
chat-pull-many = Pull ×{ $count }: { $price }
chat-rates = Rates
chat-choose = Choose
chat-details = Details
chat-rates-exact = Chances per pull, with pity
chat-rates-estimated = Estimated chances per pull, with pity
chat-rates-before-pity = ({ $chance } before pity)
chat-rates-first-pull = ({ $chance } on a new player's first pull)
chat-rates-pity = your pity { $pulls }/{ $limit }
chat-rates-more = { $count } more, on the web

## The wallet. To take something is to have it as an item in the game.

chat-open-one = Open
chat-open-many = Open { $count }
chat-open-all = Open all { $count }
chat-take = Take { $count }
chat-buy-one = Buy: { $price }
chat-buy-many = Buy { $count }: { $price }
chat-show-on = Show on
chat-show-off = Show off
chat-show-titles = Titles only
chat-show-is-titles = Rewards are now revealed as titles.
chat-settings = Settings
chat-settings-show = Rewards
chat-settings-menus = Menus
chat-menus-on-screen = On a screen
chat-menus-in-chat = In chat
chat-menus-are-on-screen = Menus now open on a screen.
chat-menus-are-in-chat = Menus now open in chat.
chat-banner-closed = not open now
chat-stand-empty = No banner here just now
chat-stand-click = Click to open
chat-show-is-on = Rewards are now revealed one by one.
chat-show-is-off = Rewards are now only listed in chat.

## History

chat-history-about = Newest first
chat-history-ago = { $time } ago
# What the player won, received or paid follows this.
chat-history-what = { $what }:
chat-history-paid = −{ $amounts }
chat-history-refunded = (refunded)
chat-history-all = All of it, on the web

## Languages

chat-language-about = For chat and the web app
chat-language-default = Server's default
chat-language-set = Language: { $language }.

## Answers to a click, or to the use of an item

chat-out-of-date = That button is out of date, so nothing was charged.
chat-not-admin = Only admins may do that.
chat-item-forged = That item is not one of this server's.
chat-item-in-review = More of that item were used than were ever given out, so this one waits for staff to review it.
chat-please-wait = One moment…
chat-busy = An earlier click is still being worked on. Try again in a moment.
chat-kept-sealed = The pack is in your wallet, still sealed.
chat-redeemed = +{ $amount }. You now have { $balance }.
chat-received = { $amounts } went into your wallet.
chat-chosen = You chose { $choice }.
chat-link-web-app = Open the web app
chat-link-editor = Open the editor
chat-link-about = It signs you in once, within ten minutes. Do not share it.

## The show. These are subtitles, and parts of them.

chat-show-packs =
    { $count ->
        [1] Booster Pack
       *[other] { $count } Booster Packs
    }
chat-show-variant = { $variant }!
chat-show-pulls =
    { $count ->
        [one] { $count } pull · { $balance } left
       *[other] { $count } pulls · { $balance } left
    }
chat-level = Lv. { $level }
chat-featured = Featured
chat-in-wallet = In your wallet
# A Pokémon's six individual values follow this.
chat-ivs = IVs

## The admins' page

chat-admin-banners = Banners
chat-admin-revision = Revision { $revision }
chat-admin-revision-blocked = Revision { $revision }, and the files have errors
chat-admin-permanent = always open
chat-admin-open = open for { $time }
chat-admin-closed = closed
chat-admin-start = Start
chat-admin-stop = Stop
chat-admin-reload = Reload
chat-admin-editor = Editor
chat-admin-started = { $banner } is open for { $time }.
chat-admin-stopped = { $banner } is closed.
chat-admin-not-open = That banner is not open.
chat-admin-reloaded = Revision { $revision } is live.
chat-admin-reload-failed = The files have errors, so the last good revision stays live.

## What the data pack says by itself

pack-away = Packs and banners are away for a moment. Nothing was used up; try again soon.
pack-busy = Packs and banners are very busy. Nothing was used up; try again soon.
pack-pc-full = Make room in your PC: Pokémon are waiting
pack-inventory-full = Make room in your inventory: rewards are waiting
pack-show-hint = Click to turn a card · Sneak to skip

## Items and the resource pack

pack-item-booster = { $set } Booster Pack
pack-item-booster-hint = Right-click to open
pack-item-currency-hint = Right-click to put it in your wallet
pack-description = Cards and booster packs

## Lettering on cards, wrappers and banners, which is in the server's default language

lettering-booster = Booster Pack
lettering-card = Card
lettering-energy = Energy
lettering-evolves-from = Evolves from { $name }
lettering-hp = HP
lettering-limited = Limited Banner
lettering-of-type = { $name } { $kind }
lettering-permanent = Always Open
lettering-pokedex = Pokédex
lettering-pokemon = Pokémon
lettering-rate-up = Rate up: { $names }
lettering-trainer = Trainer
lettering-type = Type
