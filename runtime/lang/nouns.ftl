### The nouns that are counted in text for staff, such as diagnostics and the terminal. That text is English only.

banner =
    { $count ->
        [one] banner
       *[other] banners
    }
card =
    { $count ->
        [one] card
       *[other] cards
    }
case =
    { $count ->
        [one] case
       *[other] cases
    }
check =
    { $count ->
        [one] check
       *[other] checks
    }
damaged-file =
    { $count ->
        [one] damaged file
       *[other] damaged files
    }
error =
    { $count ->
        [one] error
       *[other] errors
    }
fault =
    { $count ->
        [one] fault
       *[other] faults
    }
featured-win =
    { $count ->
        [one] featured win
       *[other] featured wins
    }
file =
    { $count ->
        [one] file
       *[other] files
    }
holo =
    { $count ->
        [one] holo
       *[other] holos
    }
item =
    { $count ->
        [one] item
       *[other] items
    }
merged-sprite =
    { $count ->
        [one] merged sprite
       *[other] merged sprites
    }
missing-card =
    { $count ->
        [one] missing card
       *[other] missing cards
    }
other-card =
    { $count ->
        [one] other card
       *[other] other cards
    }
other-letter =
    { $count ->
        [one] other letter
       *[other] other letters
    }
pack =
    { $count ->
        [one] pack
       *[other] packs
    }
picture =
    { $count ->
        [one] picture
       *[other] pictures
    }
player =
    { $count ->
        [one] player
       *[other] players
    }
portrait =
    { $count ->
        [one] portrait
       *[other] portraits
    }
pull =
    { $count ->
        [one] pull
       *[other] pulls
    }
receipt =
    { $count ->
        [one] receipt
       *[other] receipts
    }
refunded-roll =
    { $count ->
        [one] refunded roll
       *[other] refunded rolls
    }
reward =
    { $count ->
        [one] reward
       *[other] rewards
    }
roll =
    { $count ->
        [one] roll
       *[other] rolls
    }
rule =
    { $count ->
        [one] rule
       *[other] rules
    }
row =
    { $count ->
        [one] row
       *[other] rows
    }
sealed-pack =
    { $count ->
        [one] sealed pack
       *[other] sealed packs
    }
set =
    { $count ->
        [one] set
       *[other] sets
    }
sprite =
    { $count ->
        [one] sprite
       *[other] sprites
    }
suspect-rate =
    { $count ->
        [one] suspect rate
       *[other] suspect rates
    }
template =
    { $count ->
        [one] template
       *[other] templates
    }
warning =
    { $count ->
        [one] warning
       *[other] warnings
    }
win =
    { $count ->
        [one] win
       *[other] wins
    }
