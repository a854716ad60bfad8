### Pullsmith's messages in English. Every other language falls back to these.

## The language itself

language-name = English
list-separator = { ", " }

## Numbers and time

number-percent = { $number }%
number-one-in = 1 in { $number }
time-utc = { $time } UTC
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

## Prizes

prize-shiny = Shiny { $name }
prize-mark-shiny = Shiny
prize-mark-holo = Holo
prize-card = { $name } ({ $set } { $number })
prize-holo-card = { $name }, holo ({ $set } { $number })
prize-unknown-card = Card
prize-as-items = { $goods } as items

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
receipt-claim = Daily gift
receipt-starter = Starter gift
receipt-grant = Received
receipt-refund = Refund of receipt { $receipt }
receipt-correction = Correction
receipt-merge = Joined with { $name }
receipt-by-command-line = the command line
receipt-by-admin-token = an admin token
receipt-by-grant-token = a grant token
receipt-take = Taken as items
receipt-redeem = Item redeemed
receipt-kind-pull = Pulls
receipt-kind-open = Packs opened
receipt-kind-buy = Purchases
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
odds-reads-clock-packs = The rule reads the clock, so these odds hold only for packs in one minute.
odds-reads-clock-pulls = The rule reads the clock, so these odds hold only for pulls in one minute.
odds-reads-state-packs = The rule remembers a player's earlier packs. The long run is an average, and any one pack can have other odds.
odds-reads-state-pulls = The rule remembers a player's earlier pulls. The chance before pity is that of a new player's first pull. Later pulls can have other odds.
odds-reads-clock-and-state = The long run leaves out whatever the rule gives again as time passes, such as once a day.
odds-reads-collection = The rule looks at what a player owns. The long run is that of one who owns nothing.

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

name-set-base1 = Base Set
name-set-base2 = Jungle
name-set-first_partners = First Partners
name-group-second_wind = Second Wind
name-rule-evolution_line = Evolution Line
name-rule-happy_hour = Happy Hour
name-rule-holo_pity = Holo Pity
name-rule-new_card = New Card
name-rule-no_repeat = No Repeat
name-rule-streak_rescue = Streak Rescue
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
name-banner-wishing_well = Wishing Well
name-description-wishing_well = Always open, and a little of everything.
