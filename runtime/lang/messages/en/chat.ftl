### What players read in the game: the chat menu, the show, items and the data pack's notices.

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

## Banners

chat-ends-in = ends in { $time }
chat-starts-in = in { $wait }, for { $length }
chat-pull-one = Pull: { $price }
chat-pull-many = Pull ×{ $count }: { $price }
chat-rates = Rates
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

## Items and the resource pack

pack-item-booster = { $set } Booster Pack
pack-item-booster-hint = Right-click to open
pack-item-currency-hint = Right-click to put it in your wallet
pack-description = Cards and booster packs
