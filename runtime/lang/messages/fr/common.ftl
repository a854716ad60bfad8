### Pullsmith's messages in French. They are model-translated.

## The language itself

language-name = Français
list-separator = { ", " }

## Numbers and time

number-percent = { $number } %
number-one-in = 1 sur { $number }
time-utc = { $time } UTC
duration-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
duration-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
duration-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
duration-pair = { $first } et { $second }

## Amounts

amount-currency = { $count } { $name }
amount-packs =
    { $count ->
        [one] { $count } booster { $set }
       *[other] { $count } boosters { $set }
    }
amount-pack-name =
    { $count ->
        [one] Booster { $set }
       *[other] Boosters { $set }
    }
amount-several = { $name } ×{ $count }

## Prizes

prize-shiny = { $name } chromatique
prize-mark-shiny = Chromatique
prize-mark-holo = Holo
prize-card = { $name } ({ $set } { $number })
prize-holo-card = { $name }, holo ({ $set } { $number })
prize-unknown-card = Carte
prize-as-items = { $goods } sous forme d’objets

## Receipts

receipt-pull =
    { $count ->
        [one] { $count } tirage
       *[other] { $count } tirages
    }
receipt-open =
    { $count ->
        [one] { $count } booster ouvert
       *[other] { $count } boosters ouverts
    }
receipt-buy = Achat
receipt-claim = Cadeau du jour
receipt-starter = Cadeau de bienvenue
receipt-grant = Don reçu
receipt-refund = Remboursement du reçu { $receipt }
receipt-correction = Correction
receipt-merge = Fusion avec { $name }
receipt-by-command-line = la ligne de commande
receipt-by-admin-token = un jeton d’administration
receipt-by-grant-token = un service de dons
receipt-take = Retrait en objets
receipt-redeem = Objet utilisé
receipt-kind-pull = Tirages
receipt-kind-open = Boosters ouverts
receipt-kind-buy = Achats
receipt-kind-claim = Cadeaux du jour
receipt-kind-grant = Dons reçus
receipt-kind-refund = Remboursements
receipt-kind-correction = Corrections
receipt-kind-take = Retraits en objets
receipt-kind-redeem = Objets utilisés
receipt-kind-starter = Cadeau de bienvenue
receipt-kind-merge = Fusions de pseudos

## Pity

pity-next = Assuré au prochain tirage
pity-next-or-better = Ce rang ou mieux au prochain tirage
pity-within =
    { $count ->
        [one] D’ici { $count } tirage
       *[other] D’ici { $count } tirages
    }
pity-within-or-better =
    { $count ->
        [one] Ce rang ou mieux d’ici { $count } tirage
       *[other] Ce rang ou mieux d’ici { $count } tirages
    }
pity-since = Tirages depuis le dernier
pity-since-or-better = Tirages depuis ce rang ou mieux
pity-rising = { $outlook }, et les chances augmentent
pity-guarantee = Vedette garantie
pity-set = La garantie des bannières « { $group } » passe à : { $standings }
pity-standing = { $tier } { $pulls }
pity-standing-guaranteed = { $tier } { $pulls }, vedette garantie

## Odds

odds-exact = Ces probabilités sont exactes : elles viennent du code qui fait les tirages.
odds-exact-under-conditions = Ces probabilités sont exactes dans les conditions ci-dessous.
odds-estimated = Ces probabilités sont des estimations : il y a trop de cas à compter.
odds-with-rule = { $note } Elles tiennent compte de la règle « { $rule } ».
odds-reads-clock-packs = La règle dépend de l’heure : ces probabilités ne valent que pour les boosters ouverts pendant une minute donnée.
odds-reads-clock-pulls = La règle dépend de l’heure : ces probabilités ne valent que pour les tirages d’une minute donnée.
odds-reads-state-packs = La règle retient les boosters précédents du joueur. Le long terme est une moyenne, et un booster donné peut avoir d’autres probabilités.
odds-reads-state-pulls = La règle retient les tirages précédents du joueur. La probabilité hors garantie est celle du premier tirage d’un nouveau joueur. Les tirages suivants peuvent avoir d’autres probabilités.
odds-reads-clock-and-state = Le long terme ne compte pas ce que la règle redonne avec le temps, par exemple une fois par jour.
odds-reads-collection = La règle regarde ce que le joueur possède. Le long terme est celui d’un joueur qui ne possède rien.

## Refusals and errors

refusal-cannot-pay = Il faut { $needed }, mais vous en avez { $held }.
refusal-too-few-in-wrapper = Il faut { $needed } avec cet emballage, mais vous en avez { $held }.
refusal-wallet-full = Votre portefeuille ne peut pas contenir plus de { $limit }.
refusal-not-for-sale = Les boosters { $set } ne sont pas en vente.
refusal-empty-set = L’extension { $set } n’a aucune carte pour le moment.
refusal-banner-closed = La bannière { $banner } est fermée : rien n’a été débité.
refusal-no-daily-claim = Il n’y a pas de cadeau du jour.
refusal-already-claimed = Vous avez déjà récupéré le cadeau du jour.
refusal-never-joined = Connectez-vous une fois au jeu avant de retirer des objets.
refusal-terms-changed = Le prix ou les probabilités ont changé : rien n’a été débité.
error-not-found = Ce n’est plus proposé.
error-invalid = Cette demande est impossible : rien n’a été débité.
error-key-reused = Cette demande a été confondue avec une précédente. Veuillez réessayer.
error-plugin = Une règle de ce serveur a échoué : rien n’a été débité. Veuillez prévenir l’équipe.
error-unavailable = Le serveur est occupé ou en panne.
error-other = C’est impossible pour le moment. Veuillez prévenir l’équipe du serveur.

## Names. Where the content gives a name of its own, one of these is used only if its English is that name.

name-currency-wish =
    { $count ->
        [one] Vœu
       *[other] Vœux
    }
name-currency-coin =
    { $count ->
        [one] Pièce
       *[other] Pièces
    }
name-tier-legendary = Légendaire
name-tier-ultra = Ultra
name-tier-epic = Épique
name-tier-rare = Rare
name-tier-uncommon = Peu commun
name-tier-common = Commun
name-rarity-common = Commune
name-rarity-uncommon = Peu commune
name-rarity-rare = Rare
name-rarity-rare_holo = Rare holo
name-group-limited = Limitées
name-group-permanent = Permanentes
name-form-alolan = { $name } d’Alola
name-form-galarian = { $name } de Galar
name-form-hisuian = { $name } de Hisui
name-form-paldean = { $name } de Paldea
name-gender-male = Mâle
name-gender-female = Femelle
name-gender-genderless = Asexué
name-nature-adamant = Rigide
name-nature-bashful = Pudique
name-nature-bold = Assuré
name-nature-brave = Brave
name-nature-calm = Calme
name-nature-careful = Prudent
name-nature-docile = Docile
name-nature-gentle = Gentil
name-nature-hardy = Hardi
name-nature-hasty = Pressé
name-nature-impish = Malin
name-nature-jolly = Jovial
name-nature-lax = Lâche
name-nature-lonely = Solo
name-nature-mild = Doux
name-nature-modest = Modeste
name-nature-naive = Naïf
name-nature-naughty = Mauvais
name-nature-quiet = Discret
name-nature-quirky = Bizarre
name-nature-rash = Foufou
name-nature-relaxed = Relax
name-nature-sassy = Malpoli
name-nature-serious = Sérieux
name-nature-timid = Timide

## Names in the starter content

name-set-base1 = Set de Base
name-set-base2 = Jungle
name-set-first_partners = Premiers Partenaires
name-group-second_wind = Second Souffle
name-rule-evolution_line = Lignée d’évolution
name-rule-happy_hour = Heure de chance
name-rule-holo_pity = Garantie holo
name-rule-new_card = Nouvelle carte
name-rule-no_repeat = Sans doublon
name-rule-streak_rescue = Fin de malchance
name-item-beast_ball = Ultra Ball
name-item-dawn_stone = Pierre Aube
name-item-dive_ball = Scuba Ball
name-item-dragon_scale = Écaille Draco
name-item-dusk_ball = Sombre Ball
name-item-dusk_stone = Pierre Nuit
name-item-exp_candy_l = Bonbon Exp. L
name-item-exp_candy_s = Bonbon Exp. S
name-item-fire_stone = Pierre Feu
name-item-great_ball = Super Ball
name-item-ice_stone = Pierre Glace
name-item-leaf_stone = Pierre Plante
name-item-magnet = Aimant
name-item-metal_coat = Peau Métal
name-item-moon_stone = Pierre Lune
name-item-poke_ball = Poké Ball
name-item-rare_candy = Super Bonbon
name-item-shiny_stone = Pierre Éclat
name-item-sun_stone = Pierre Soleil
name-item-thunder_stone = Pierre Foudre
name-item-timer_ball = Chrono Ball
name-item-ultra_ball = Hyper Ball
name-banner-ancient_titans = Titans Antiques
name-description-ancient_titans = Les chambres scellées se sont ouvertes.
name-banner-ember_crown = Couronne de Braise
name-description-ember_crown = Le printemps arrive tôt sur la montagne.
name-banner-faraway_island = Île Lointaine
name-description-faraway_island = Quelque chose de petit joue dans les hautes herbes.
name-banner-frozen_wings = Ailes de Givre
name-description-frozen_wings = Un vent froid souffle des Îles Écume.
name-banner-jungle_secrets = Secrets de la Jungle
name-description-jungle_secrets = Les lianes bougent sans un souffle de vent.
name-banner-land_and_sea = Terre et Mer
name-description-land_and_sea = Sécheresse et déluge se disputent Hoenn.
name-banner-paradox_rift = Faille Paradoxe
name-description-paradox_rift = Le lointain passé et le lointain futur se rencontrent à Paldea.
name-banner-psychic_storm = Tempête Psychique
name-description-psychic_storm = Quelque chose s’est échappé du laboratoire.
name-banner-second_wind = Second Souffle
name-description-second_wind = Perdez trop souvent le 50/50, et le prochain est pour vous.
name-banner-sky_pillar = Pilier Céleste
name-description-sky_pillar = Les dragons de Hoenn tournoient au-dessus des nuages.
name-banner-slumbering_weald = Forêt Endormie
name-description-slumbering_weald = Les héros de Galar s’éveillent dans la brume.
name-banner-split_decision = Ruines du Choix
name-description-split_decision = Deux motifs sur le sol de Couronneige.
name-banner-sun_and_moon = Soleil et Lune
name-description-sun_and_moon = Deux flûtes résonnent sur l’autel.
name-banner-thunder_peak = Pic du Tonnerre
name-description-thunder_peak = La vieille centrale bourdonne à nouveau.
name-banner-time_and_space = Temps et Espace
name-description-time_and_space = Les Colonnes Lances se dressent entre deux mondes.
name-banner-tree_of_life = Arbre de Vie
name-description-tree_of_life = Les forêts de Kalos sont en fleurs.
name-banner-truth_and_ideals = Réalité et Idéal
name-description-truth_and_ideals = Les deux dragons d’Unys s’éveillent.
name-banner-twin_towers = Les Deux Tours
name-description-twin_towers = Les cloches sonnent sur Rosalia.
name-banner-ultra_wormhole = Ultra-Brèche
name-description-ultra_wormhole = Le ciel d’Alola s’est fissuré.
name-banner-wishing_well = Puits aux Vœux
name-description-wishing_well = Toujours ouverte, avec un peu de tout.
