### Pullsmith's messages in French. They are model-translated.

## The language itself

language-name = Français
list-separator = { ", " }

## Numbers and time

number-percent = { $number } %
number-one-in = 1 sur { $number }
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
amount-range = { $name } ×{ $least }–{ $most }
amount-free = Gratuit
limit-day = { $count } par jour
limit-week = { $count } par semaine
limit-run = { $count } par ouverture
limit-ever = { $count } en tout
limit-left = Limite : { $limit }, reste { $count }
limit-resets = Limite : { $limit }, à nouveau dans { $time }

## Prizes

prize-shiny = { $name } chromatique
prize-mark-shiny = Chromatique
prize-mark-holo = Holo
prize-mark-reverse = Reverse
prize-mark-regular = Normale
prize-card = { $name } ({ $set } { $number })
prize-holo-card = { $name }, holo ({ $set } { $number })
prize-reverse-card = { $name }, reverse ({ $set } { $number })
prize-rarity-holo = { $rarity }, holo
prize-rarity-reverse = { $rarity }, reverse
prize-unknown-card = Carte
prize-as-items = { $goods } sous forme d’objets
prize-bundle = { $name } ({ $contents })
news-won = { $name } a obtenu { $prize } dans { $source } !
news-finished = { $name } a complété { $set } !
news-traded = { $name } a échangé avec { $other }.
news-bought = { $name } a acheté { $offer }.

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
receipt-choose = Choix : { $choice }
receipt-bonus = Bonus de { $rule } : { $bonus }.
receipt-claim = Cadeau du jour
receipt-starter = Cadeau de bienvenue
receipt-grant = Don reçu
receipt-refund = Remboursement du reçu { $receipt }
receipt-correction = Correction
receipt-merge = Fusion avec { $name }
receipt-by-command-line = la ligne de commande
receipt-by-admin-token = un jeton d’administration
receipt-by-grant-token = un service de dons
receipt-by-staff = l’équipe
receipt-reason-resent-item = Un retour en arrière du monde a pu faire réapparaître un objet déjà utilisé. Il peut donc servir une fois de plus.
receipt-take = Retrait en objets
receipt-redeem = Objet utilisé
receipt-stopped = Les tirages se sont arrêtés, car un rang n’avait plus de lot pour vous. Seuls ceux effectués sont payés.
receipt-earn = Gagné
receipt-earn-nothing = Rien gagné
receipt-complete = Extension complétée
receipt-dust = Cartes vendues
receipt-craft = Carte fabriquée
receipt-trade = Échange
receipt-by-game = le jeu
receipt-kind-shop = Boutique
receipt-kind-earn = Gagné en jouant
receipt-kind-trade = Échanges
receipt-kind-dust = Cartes vendues
receipt-kind-craft = Cartes fabriquées
receipt-kind-complete = Extensions complétées
receipt-kind-pull = Tirages
receipt-kind-open = Boosters ouverts
receipt-kind-buy = Achats
receipt-kind-choose = Choix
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
odds-with-rules = { $note } Elles tiennent compte de ces règles : { $rule }.
odds-reads-clock-packs = La règle dépend de l’heure : ces probabilités ne valent que pour les boosters ouverts pendant une minute donnée.
odds-reads-clock-pulls = La règle dépend de l’heure : ces probabilités ne valent que pour les tirages d’une minute donnée.
odds-reads-state-packs = La règle retient les boosters précédents du joueur. Le long terme est une moyenne, et un booster donné peut avoir d’autres probabilités.
odds-reads-state-pulls = La règle retient les tirages précédents du joueur. La probabilité hors garantie est celle du premier tirage d’un nouveau joueur. Les tirages suivants peuvent avoir d’autres probabilités.
odds-reads-clock-and-state = Le long terme ne compte pas ce que la règle redonne avec le temps, par exemple une fois par jour.
odds-reads-collection = La règle regarde ce que le joueur possède. Le long terme est celui d’un joueur qui ne possède rien.
odds-reads-shared-state = La règle lit une donnée commune à tous les joueurs. Ces probabilités la supposent inchangée, mais chacun peut la faire évoluer.
odds-reads-request = La règle regarde combien vous en demandez à la fois. Ces probabilités valent pour la plus petite quantité proposée.
odds-follows-choice = Le choix du joueur modifie ces probabilités. Elles suivent votre choix, si vous en avez fait un.
odds-capped = Certains lots ont une limite. Une fois atteinte, le lot quitte votre réserve et les autres de son rang se partagent sa chance. Ces chiffres ne valent que jusque-là.
odds-limit-reached = limite atteinte
earn-capture = Capturer un Pokémon
earn-capture-new = Capturer une espèce pour la première fois
earn-level-any = Faire monter un Pokémon de niveau
earn-level = Monter un Pokémon au niveau { $level }
earn-dex = Ajouter une espèce à votre Pokédex
earn-dex-every = Toutes les { $count } espèces dans votre Pokédex
earn-dex-share = Remplir { $share } de votre Pokédex
earn-time = Jouer { $time } en tout
earn-time-every = Par tranche de { $time } de jeu
earn-advancement = Réaliser le progrès « { $name } »
earn-if-shiny = chromatique
earn-if-not-shiny = non chromatique
earn-if-level = niveau { $level } ou plus
earn-if-species = seulement { $names }
earn-unless-species = sauf { $names }
earn-if-dex = à partir de { $share } du Pokédex
earn-if-time = après { $time }
earn-once = une seule fois
earn-cap = Boosters à gagner par jour UTC : { $count }
event-capture = Capture de { $name }
event-level-up = { $name } a atteint le niveau { $level }
event-dex = Pokédex à { $count }
event-play-time = { $time } de jeu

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
refusal-no-choice = Il n’y a rien à choisir ici pour le moment.
refusal-limit-reached = La limite est de { $limit }, et il vous en reste { $count }.
refusal-pool-empty = Il vous reste trop peu de lots. Tirages encore possibles : { $count }.
refusal-offer-closed = { $offer } n'est pas en vente actuellement.
refusal-cannot-sell = { $card } ne peut pas être vendue.
refusal-cannot-craft = { $card } ne peut pas être fabriquée.
refusal-no-duplicates = Vous n'avez pas de tels doubles à vendre.
refusal-already-held = Vous avez déjà { $card }.
refusal-nothing-earned = Cela ne rapporte rien.
refusal-trading-off = Ce serveur n'a pas d'échanges.
refusal-unknown-player = Personne ici ne s'appelle { $name }.
refusal-own-trade = Vous ne pouvez pas échanger avec vous-même.
refusal-too-many-trades = Vous pouvez proposer { $count } échanges au plus. Annulez-en un d'abord.
refusal-trade-done = Cet échange a déjà été fait.
refusal-trade-closed = Cet échange n'est plus proposé.
refusal-card-gone = { $name } n'a plus { $card }.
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
name-currency-dust = Poussière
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
name-rarity-reverse = Reverse
name-rarity-double_rare = Double rare
name-rarity-illustration_rare = Illustration rare
name-rarity-ultra_rare = Ultra rare
name-rarity-special_illustration_rare = Illustration spéciale rare
name-rarity-hyper_rare = Hyper rare
name-rarity-energy = Énergie
name-type-grass = Plante
name-type-fire = Feu
name-type-water = Eau
name-type-lightning = Électrique
name-type-psychic = Psy
name-type-fighting = Combat
name-type-darkness = Obscurité
name-type-metal = Métal
name-type-fairy = Fée
name-type-dragon = Dragon
name-type-colorless = Incolore
name-variant-god_pack = Booster divin
name-variant-rare_pack = booster rare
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

name-set-aurora = Ciels d’aurore
name-set-base1 = Set de Base
name-set-base2 = Jungle
name-set-first_partners = Premiers Partenaires
name-group-second_wind = Second Souffle
name-group-three_birds = Trois Oiseaux
name-rule-evolution_line = Lignée d’évolution
name-rule-happy_hour = Heure de chance
name-rule-holo_pity = Garantie holo
name-rule-new_card = Nouvelle carte
name-rule-no_repeat = Sans doublon
name-rule-streak_rescue = Fin de malchance
name-rule-box = Boîte à lots
name-rule-chosen_target = Cible choisie
name-rule-daily_first = Premier du jour
name-rule-duplicate_bonus = Prime de doublon
name-rule-multi_price = Prix de lot
name-rule-step_up = Par paliers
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
name-banner-three_birds = Trois Oiseaux
name-description-three_birds = Choisissez-en un. Si un autre arrive d’abord, le vôtre sera le suivant.
name-banner-wishing_well = Puits aux Vœux
name-description-wishing_well = Toujours ouverte, avec un peu de tout.
name-offer-welcome = Cadeau de Bienvenue
name-description-welcome = Trois boosters et dix tirages, pour commencer.
name-offer-wishes = Poignée de Vœux
name-offer-weekly = Offre de la Semaine

## The words of the web app's pages and scripts.

## The frame around every page

page-skip-to-main = Aller au contenu
page-sections = Rubriques
page-tab-packs = Boosters
page-tab-banners = Bannières
page-tab-upcoming = À venir
page-tab-shop = Boutique
page-tab-binder = Classeur
page-tab-history = Historique
page-tab-admin = Admin
page-sealed =
    { $count ->
        [one] scellé
       *[other] scellés
    }
page-wallet = Portefeuille
page-daily-gift = Cadeau
page-next-gift = Prochain cadeau dans { $time }
page-account = Compte et réglages
page-signed-in-as = Compte connecté
page-language = Langue
page-language-automatic = Automatique
page-animation = Animations
page-sound = Son
page-sign-out = Se déconnecter

## Words that several pages share

page-all = Tout
page-and-more =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
page-pages = Pages
page-page-of = Page { $number } sur { $count }
page-previous = Précédente
page-next = Suivante
page-rarity = Rareté
page-rate-up = Taux accru

## Signing in

page-sign-in = Connexion
page-sign-in-needed = Connectez-vous pour voir cette page
page-needs-javascript = La connexion nécessite JavaScript.
page-already-signed-in = Vous utilisez le compte { $name }.
page-go-on-playing = Continuer à jouer
page-sign-in-how = Il n’y a pas de mot de passe. Demandez votre lien au serveur de jeu, ou demandez à son propriétaire de lancer :
page-your-name = VOTRE_PSEUDO
page-sign-in-note = Un lien ne sert qu’une fois, dans les dix minutes. Les probabilités sont publiques : { $packs } et { $banners }.
page-packs-link = boosters
page-banners-link = bannières
page-guest = Invité

## The shelf of packs

page-packs-title = Boosters
page-no-sets = Ce serveur n’a pas encore d’extension.
page-sign-in-to-open = { $link } pour les ouvrir.
page-sign-in-link = Connectez-vous
page-packs-sealed =
    { $count ->
        [one] Vous avez { $count } booster scellé.
       *[other] Vous avez { $count } boosters scellés.
    }
page-no-packs-sealed = Vous n’avez aucun booster scellé pour l’instant.
page-pack-size =
    { $count ->
        [one] { $count } carte par booster
       *[other] { $count } cartes par booster
    }
page-pack-size-up-to =
    { $count ->
        [one] Jusqu’à { $count } carte par booster
       *[other] Jusqu’à { $count } cartes par booster
    }
page-odds = Probabilités
page-odds-of = Probabilités : { $name }
page-collected = Collection : { $owned } / { $count }
page-empty-set = Cette extension n’a pas encore de cartes.
page-open = Ouvrir
page-open-one-of = Ouvrir un booster { $name }
page-open-many = Ouvrir { $count }
page-none-sealed = Aucun booster scellé
page-none-sealed-or-sold = Aucun booster scellé, et pas en vente
page-one-fewer = Un booster { $name } de moins
page-one-more = Un booster { $name } de plus
page-quantity = Nombre de boosters { $name }
page-price-per-pack = { $price } le booster
page-sale-ends-in = Fin de la vente dans { $time }
page-sale-opens-in = En vente dans { $time }
page-not-for-sale = Pas en vente
page-withdrawn =
    { $count ->
        [one] L’extension { $name } est indisponible pour l’instant. Votre booster scellé est conservé jusqu’à son retour.
       *[other] L’extension { $name } est indisponible pour l’instant. Vos { $count } boosters scellés sont conservés jusqu’à son retour.
    }

## A set's odds

page-pack-odds = Probabilités du booster
page-set-size =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
page-in-a-pack = Dans un booster
page-in-set = Cartes
page-per-pack = Par booster
page-your-next = Votre prochain
page-given-card = Une carte précise
page-slots = Emplacements
page-slots-of = Emplacements : { $name }
page-share-of-packs = { $share } des boosters
page-to-finish = Pour compléter l’extension
page-to-find-missing =
    { $count ->
        [one] Pour trouver votre carte manquante
       *[other] Pour trouver vos { $count } cartes manquantes
    }
page-nothing-to-find = Il ne manque aucune carte qu’un booster puisse contenir.
page-unreachable =
    { $count ->
        [one] Hors calcul : { $count } carte qu’aucun booster ne contient.
       *[other] Hors calcul : { $count } cartes qu’aucun booster ne contient.
    }
page-every-card = Toutes les cartes
page-card-number = Nº
page-card = Carte
page-best-wrapper = Meilleur emballage
page-wrapper-any = Tous
page-any-wrapper = Tous les emballages
page-wrappers = Emballages
page-to-finish-master = Pour compléter un master set
page-master-note = Un master set contient toutes les finitions de chaque carte. Le calcul part d’un classeur vide.
page-finish-cost = Cela coûte environ { $amount } en moyenne.
page-wrapper-note = Certaines cartes ne sortent que de certains emballages. Chaque booster en reçoit un au hasard.
page-conditions = Quand ces probabilités s’appliquent
page-odds-as-of = Elles ont été calculées pour le { $time }.

## How long it takes to finish a set or to win a prize

page-wait-mean-packs = Boosters en moyenne
page-wait-mean-pulls = Tirages en moyenne
page-wait-half = 1 fois sur 2
page-wait-90 = 9 fois sur 10
page-wait-99 = 99 fois sur 100
page-wait-too-many-packs = Il faut trop de boosters pour faire le calcul.
page-wait-too-many-pulls = Il faut trop de tirages pour faire le calcul.

## Banners

page-no-banner = Aucune bannière n’est ouverte
page-banner-opens-in = { $banner } ouvre dans { $time }.
page-open-banners = Bannières ouvertes
page-closed = Fermée
page-always-open = Permanente
page-limited = Limitée
page-event = Événement
page-ends-in = Fin dans { $time }
page-opens-in = Ouvre dans { $time }
page-featured = En vedette
page-top-prizes = Meilleurs lots
page-your-pity = Votre garantie
page-pity-of-tier = Garantie : { $name }
page-pull = Tirer ×{ $count }
page-sign-in-to-pull = Connectez-vous pour tirer
page-prizes-and-rates = Lots et probabilités
page-my-pulls = Mes tirages
page-edit = Modifier
page-upcoming-title = Bannières à venir
page-upcoming-intro = Les prochaines ouvertures, par ordre de date.
page-in-time = Dans { $time }
page-starts-and-lasts = { $time }, pendant { $duration }
page-rates = Probabilités
page-rates-of = Probabilités : { $name }
page-nothing-scheduled = Rien n’est encore prévu.

## A banner's odds

page-to-banner = Retour à la bannière
page-by-tier = Par rang
page-price-per-pull = { $price } le tirage
page-price-for-pulls = ×{ $count } pour { $price }
page-usual-price = au lieu de { $price }
page-rule-silent = Cette règle ne peut pas afficher son état pour le moment.
page-choose = Choisir
page-wait-for = L’attente pour
page-wait-for-any = N’importe quel gros lot
page-wait-show = Afficher
page-wait-never = Il ne peut pas être obtenu en l’état.
page-wait-cost-at = En tirant ×{ $count } à la fois, cela coûte environ { $amount } en moyenne.
page-tier = Rang
page-prize = Lot
page-base = Base
page-first-pull = Premier tirage
page-overall = Global
page-for-you-now = Pour vous
page-base-means = { $term } : la probabilité avant toute garantie.
page-first-pull-means = { $term } : la probabilité au premier tirage d’un nouveau joueur, avant toute garantie.
page-overall-means = { $term } : la part de tous les tirages sur le long terme, garantie comprise.
page-for-you-now-means = { $term } : la probabilité à votre prochain tirage.
page-shiny-share = Un Pokémon chromatique apparaît dans { $share } des tirages.
page-chart-prize = Chance d’obtenir { $name }, selon les tirages
page-chart-featured = Chance d’un lot en vedette de rang { $tier }, selon les tirages
page-chart-any = Chance d’un lot de rang { $tier }, selon les tirages
page-chart-label = La probabilité de l’avoir obtenu, selon le nombre de tirages
page-chart-own = Pour vous : { $reading }
page-chart-fresh = En partant de zéro : { $reading }
page-copies = Exemplaires voulus
page-pulls = Tirages
page-rises-from = Augmente dès le tirage { $count }.
page-certain-within =
    { $count ->
        [one] Assuré en { $count } tirage.
       *[other] Assuré en { $count } tirages au plus.
    }
page-or-better-within =
    { $count ->
        [one] Ce rang ou mieux en { $count } tirage.
       *[other] Ce rang ou mieux en { $count } tirages au plus.
    }
page-guarantee-means = Si vous manquez le lot en vedette, le prochain de ce rang le sera forcément.
page-repeated = Total des lots cités plusieurs fois

## The binder

page-binder-of = Classeur { $name }
page-cards-owned = Cartes possédées : { $owned } sur { $count }.
page-complete = Complète
page-missing =
    { $count ->
        [one] { $count } manquante
       *[other] { $count } manquantes
    }
page-all-sets = Toutes les extensions
page-cards-shown = Cartes affichées
page-show-all = Toutes { $count }
page-show-owned = Obtenues { $count }
page-show-missing = Manquantes { $count }
page-card-missing = manquante
page-none-missing = Il n’en manque aucune.
page-none-owned = Aucune carte de cette extension pour l’instant.
page-held-of = { $held } en main · { $count } en tout
page-sell-one = En vendre une pour { $price }
page-sell-duplicates = Vendre les doubles ({ $count }) pour { $price }
page-craft = Fabriquer pour { $price }
page-take = En prendre une dans le jeu
page-take-about = Une carte prise devient un objet. Pour la ranger, tenez-la et utilisez le classeur dans le menu du jeu.
page-completion = Obtenez toutes les cartes pour gagner { $gains }.
page-completion-paid = Vous avez gagné sa récompense : { $gains }.
page-finished = Vous avez complété { $set } et gagné { $gains }.
page-buy-for = Acheter pour { $price }
page-get-free = Obtenir gratuitement
page-no-offers = Aucune offre pour le moment.
page-earn = Gagner en jouant
page-task = Objectif
page-chance = Chance
page-trades = Échanges
page-no-trades = Vous n'avez aucun échange en cours.
page-trade-with = Échange avec { $name }
page-trade-from = Offre de { $name }
page-trade-for = Votre offre à { $name }
page-trade-to = Proposer un échange à
page-trade-pick = Choisir des cartes
page-trade-you-give = Vous donnez
page-trade-you-get = Vous recevez
page-trade-nothing = Rien
page-trade-no-cards = Ce classeur ne contient pas de telles cartes.
page-trade-more = Choisissez une extension ci-dessus pour voir le reste ({ $count }).
page-trade-new-to-them = Lui manque
page-trade-new-to-you = Vous manque
page-trade-impossible = Une de ces cartes n'est pas dans son classeur actuellement.
page-trade-accept = Accepter
page-trade-decline = Refuser
page-trade-cancel = Annuler l'offre

## History and receipts

page-export = Exporter en CSV
page-pity-of-group = Garantie : bannières « { $name } »
page-kind = Type
page-banner-or-set = Bannière ou extension
page-sets = Extensions
page-filter = Filtrer
page-refunded = Remboursé
page-no-match = Rien ne correspond à ces filtres.
page-no-history = Rien pour l’instant. Vos ouvertures et vos tirages apparaîtront ici.
page-newest = Les plus récents
page-older = Plus anciens
page-receipt = Reçu { $id }
page-watch-again = Revoir
page-was-refunded = Ce reçu a été { $link }. Ce qui n’était pas encore arrivé dans le jeu est annulé.
page-was-refunded-link = remboursé
page-by = Par { $name }
page-by-because = Par { $name } : { $reason }
page-cancelled = Annulé : { $names }
page-level = N. { $level }
page-shiny = Chromatique
page-stat-hp = PV
page-stat-attack = Atq
page-stat-defence = Déf
page-stat-special-attack = AtS
page-stat-special-defence = DéS
page-stat-speed = Vit
page-won-item = Objet
page-won-pack = Ajouté à vos boosters
page-won-currency = Ajouté à votre portefeuille
page-won-reward = Récompense

## What has changed in a price or in the odds

page-changes-to = Modifications : { $name }
page-change-what = Élément
page-change-before = Avant
page-change-now = Maintenant
page-change-absent = Absent
page-change-removed = Retiré
page-change-unlisted = Les détails d’un lot ou d’une règle ont changé.
page-see-odds = Voir toutes les probabilités
page-fact-price = Prix unitaire
page-fact-price-of = Prix pour { $count }
page-fact-any = Au hasard
page-fact-none = Aucun
page-fact-yes = Oui
page-fact-no = Non
page-fact-range = { $min } à { $max }
page-fact-level = { $name } : niveau
page-fact-shiny-chance = { $name } : chance d’être chromatique
page-fact-perfect-ivs = { $name } : IV parfaits
page-fact-ivs = { $name } : IV
page-fact-nature = { $name } : nature
page-fact-ability = { $name } : talent
page-fact-gender = { $name } : sexe
page-fact-held-item = { $name } : objet tenu
page-fact-limit = { $name } : limite
page-fact-chance = { $tier } : probabilité
page-fact-rising-chance = { $tier } : probabilité croissante
page-fact-rises = Dès le tirage { $count }, de { $step }
page-fact-pity = { $tier } : garantie
page-fact-by-pull = Au plus tard au tirage { $count }
page-fact-featured-share = { $tier } : part des lots en vedette
page-fact-guarantee = { $tier } : vedette assurée après un échec
page-fact-pity-group = Garantie partagée avec
page-fact-group-banners = Bannières « { $name } »
page-fact-share-of-tier = { $share } des lots de rang { $tier }
page-fact-share-of-featured = { $share } des lots en vedette de rang { $tier }
page-fact-ordinary-pack = Booster ordinaire
page-fact-slot = { $name }, emplacement { $number }
page-fact-card = { $name } (nº { $number })
page-fact-only-in = { $rarity }, seulement dans { $wrappers }
page-fact-sheet = Planche { $name }
page-fact-repeats = doublons possibles
page-fact-no-repeats = sans doublons
page-fact-rule = Règle
page-fact-rule-altered = { $name }, modifiée

## Error pages

page-error-title = Cela n’a pas fonctionné
page-error-title-missing = Rien ici
page-error-title-forbidden = Accès réservé
page-error-address = Cette adresse contient une valeur inutilisable.
page-error-admins-only = Seule l’équipe de ce serveur peut voir cette page.
page-error-missing = Il n’y a rien à cette adresse. La page a peut-être été renommée ou retirée.
page-error-host = Ce serveur ne répond pas à ce nom. Son propriétaire peut définir public_url dans config/server.toml.
page-error-too-many-pages = Trop de pages ont été demandées à la fois. Attendez quelques secondes, puis rechargez celle-ci.
page-error-internal = Une erreur s’est produite sur le serveur. Merci de prévenir son équipe.
page-error-outage = Le serveur est occupé ou en panne. Réessayez dans un instant.
page-error-not-shown = Impossible d’afficher cette page pour l’instant.
page-back-to-start = Retour à l’accueil

## Requests that the web server refuses by itself

page-refused-signed-out = Votre session est terminée. Demandez un nouveau lien.
page-refused-link = Ce lien a déjà servi, ou date de plus de dix minutes.
page-refused-stale-page = Une nouvelle session a été ouverte depuis le chargement de cette page. Rechargez-la.
page-refused-too-fast = C’était trop rapide. Attendez quelques secondes.
page-refused-other = Le serveur n’a pas pu le faire.

## Messages that scripts fill in. Only the plural category of $count can select a variant.

script-order-open =
    { $count ->
        [one] Ouvrir { $count } booster { $name }
       *[other] Ouvrir { $count } boosters { $name }
    }
script-order-buy =
    { $count ->
        [one] Acheter { $count } booster { $name } pour { $price }
       *[other] Acheter { $count } boosters { $name } pour { $price }
    }
script-order-pull = Tirer ×{ $count } pour { $price } sur { $name }
script-order-claim = Récupérer le cadeau du jour
script-buy = Acheter { $count }
script-bought =
    { $count ->
        [one] Vous avez acheté { $count } booster { $name } pour { $price }.
       *[other] Vous avez acheté { $count } boosters { $name } pour { $price }.
    }
script-lacking = Il vous manque { $count } { $currency }.
script-choose-quantity = Choisissez de 1 à { $count }.
script-gift-received = Votre cadeau du jour : { $gifts }.
script-got = Vous avez reçu { $gifts }.
script-trade-send = Proposer ceci à { $name }
script-trade-confirm = Envoyer l'offre
script-trade-nothing = Rien
script-pull-again = Tirer encore ×{ $count } pour { $price }
script-pull-again-label = Tirer encore ×{ $count } pour { $price } sur { $name }
script-open-another = Ouvrir un autre
script-open-another-label = Ouvrir un autre booster { $name }
script-terms-changed = Le prix ou les probabilités ont changé
script-order-choose = Choisir { $name }
script-chosen = Vous avez choisi { $name }.
script-change-choice = Changer votre choix ?
script-change-choice-about = Votre progression vers { $name } peut être perdue.
script-nothing-charged = Rien n’a été débité.
script-cancel = Annuler
script-press-once = Rien n’a été envoyé. Attendez que le bouton s’allume, puis appuyez une seule fois.
script-unreachable = Le serveur est injoignable.
script-chart-reading =
    { $count ->
        [one] { $chance } en { $count } tirage
       *[other] { $chance } en { $count } tirages
    }

## What became of a request. $name is one of the `script-order-` messages.

script-waiting = { $name } : en attente du serveur…
script-no-answer = { $name } : pas encore de réponse. Cette page continue de vérifier, et n’envoie rien d’elle-même.
script-not-sent = { $name } : la demande n’a pas abouti.
script-send-now = Envoyer maintenant
script-send-now-label = Envoyer maintenant : { $name }
script-forget = Abandonner
script-outcome-unknown = { $name } : le résultat est inconnu. { $reason }
script-reply-lost = { $name } : la réponse s’est perdue. La page montre la situation actuelle.
script-done = { $name } : c’est fait.
script-done-see-history = { $name } : c’est fait. Le résultat est dans votre historique.

## The opening of a pack, and a pull

script-skip = Passer
script-close = Fermer
script-results = Résultats
script-please-wait = Veuillez patienter
script-tear-tap = Touchez pour l’ouvrir
script-tear-click = Cliquez ou appuyez sur Espace pour l’ouvrir
script-swipe-tap = Touchez, ou faites-la glisser
script-swipe-click = Cliquez, appuyez sur Espace ou faites-la glisser
script-go-on-tap = Touchez pour continuer
script-go-on-click = Cliquez ou appuyez sur Espace pour continuer
script-cards-left = Encore { $count }
script-last-card = Dernière carte
script-pack-of = Booster { $number } sur { $count }
script-prize-of = { $number } sur { $count }

## What players read in the game: the chat menu, the show, items and the data pack's notices.

## The menu

chat-prefix = [{ $name }]
chat-menu = Menu
chat-back = Précédent
chat-more = Suivant
chat-nothing = Il n’y a encore rien ici.
chat-home = Gacha
chat-wallet = Portefeuille
chat-upcoming = À venir
chat-history = Historique
chat-web-app = Site web
chat-language = Langue
chat-daily-gift = Cadeau du jour
chat-admin = Admin
chat-wallet-empty = Votre portefeuille est vide
chat-shop = Boutique
chat-earn = Gagner
chat-binder = Classeur
chat-trades = Échanges
chat-opens-in = ouvre dans { $time }
chat-binder-count = { $owned }/{ $total } obtenues, { $held } en main
chat-cards = Cartes
chat-missing = Manquantes
chat-sell = Vendre 1 : { $price }
chat-sell-duplicates = Vendre les doubles ({ $count }) : { $price }
chat-craft = Fabriquer : { $price }
chat-put-back = Ranger la carte en main
chat-put-back-how = Tenez une carte sortie d'un classeur, puis réessayez.
chat-put-back-done = { $card } est dans votre classeur.
chat-got = Vous avez reçu { $gains }.
chat-earned = { $what } : vous avez gagné { $gains } !
chat-finished = Vous avez complété { $set } et gagné { $gains } !
chat-trade-new = Nouvel échange
chat-trade-with = Échange avec { $name }
chat-trade-who = Joueurs en ligne
chat-trade-you-give = Vous donnez :
chat-trade-you-get = Vous recevez :
chat-trade-nothing = rien
chat-trade-add = Ajouter
chat-trade-send = Envoyer l'offre
chat-trade-clear = Recommencer
chat-trade-accept = Accepter
chat-trade-decline = Refuser
chat-trade-cancel = Annuler
chat-trade-sent = Votre offre à { $name } est valable { $time }.
chat-trade-offered = { $name } vous propose un échange.
chat-trade-made = Vous avez échangé avec { $name }.
chat-trade-closed = L'échange est annulé.

## Banners

chat-ends-in = se termine dans { $time }
chat-starts-in = dans { $wait }, pendant { $length }
chat-pull-one = Tirer : { $price }
chat-pull-many = Tirer ×{ $count } : { $price }
chat-rates = Probabilités
chat-choose = Choisir
chat-details = Détails
chat-rates-exact = Probabilités par tirage, garantie comprise
chat-rates-estimated = Probabilités estimées par tirage, garantie comprise
chat-rates-before-pity = ({ $chance } hors garantie)
chat-rates-first-pull = ({ $chance } au tout premier tirage)
chat-rates-pity = votre garantie { $pulls }/{ $limit }
chat-rates-more = { $count } de plus, sur le site

## The wallet

chat-open-one = Ouvrir
chat-open-many = Ouvrir { $count }
chat-open-all = Ouvrir les { $count }
chat-take = Retirer { $count }
chat-buy-one = Acheter : { $price }
chat-buy-many = Acheter { $count } : { $price }
chat-show-on = Activer l’animation
chat-show-off = Désactiver l’animation
chat-show-titles = Titres seuls
chat-show-is-titles = Les récompenses s'affichent désormais en titres.
chat-settings = Réglages
chat-settings-show = Récompenses
chat-settings-menus = Affichage des menus
chat-menus-on-screen = Sur un écran
chat-menus-in-chat = Dans le chat
chat-menus-are-on-screen = Les menus s'ouvrent désormais sur un écran.
chat-menus-are-in-chat = Les menus s'ouvrent désormais dans le chat.
chat-banner-closed = fermée pour le moment
chat-stand-empty = Aucune bannière ici pour le moment
chat-stand-click = Cliquez pour ouvrir
chat-show-is-on = Les récompenses sont désormais révélées une par une.
chat-show-is-off = Les récompenses sont désormais seulement listées dans le tchat.

## History

chat-history-about = Du plus récent au plus ancien
chat-history-ago = il y a { $time }
chat-history-what = { $what } :
chat-history-paid = −{ $amounts }
chat-history-refunded = (remboursé)
chat-history-all = Tout voir sur le site

## Languages

chat-language-about = Pour le tchat et le site
chat-language-default = Langue du serveur
chat-language-set = Langue : { $language }.

## Answers to a click, or to the use of an item

chat-out-of-date = Ce bouton n’est plus à jour, rien n’a donc été débité.
chat-not-admin = Seuls les admins peuvent faire cela.
chat-item-forged = Cet objet ne vient pas de ce serveur.
chat-item-in-review = Cet objet a été utilisé plus de fois qu’il n’a été distribué. Celui-ci attend donc d’être vérifié par l’équipe.
chat-please-wait = Un instant…
chat-busy = Un clic précédent est encore en cours de traitement. Réessayez dans un instant.
chat-kept-sealed = Le booster est dans votre portefeuille, encore scellé.
chat-redeemed = +{ $amount }. Vous avez maintenant { $balance }.
chat-received = Ajouté à votre portefeuille : { $amounts }.
chat-chosen = Vous avez choisi { $choice }.
chat-link-web-app = Ouvrir le site
chat-link-editor = Ouvrir l’éditeur
chat-link-about = Ce lien vous connecte une seule fois, dans les dix minutes. Ne le partagez pas.

## The show

chat-show-packs =
    { $count ->
        [1] Booster
       *[other] { $count } boosters
    }
chat-show-variant = { $variant } !
chat-show-pulls =
    { $count ->
        [one] { $count } tirage · il reste { $balance }
       *[other] { $count } tirages · il reste { $balance }
    }
chat-level = Niv. { $level }
chat-featured = En vedette
chat-in-wallet = Dans votre portefeuille
chat-ivs = IV

## The admins' page

chat-admin-banners = Bannières
chat-admin-revision = Révision { $revision }
chat-admin-revision-blocked = Révision { $revision }, et les fichiers contiennent des erreurs
chat-admin-permanent = toujours ouverte
chat-admin-open = ouverte pendant { $time }
chat-admin-closed = fermée
chat-admin-start = Lancer
chat-admin-stop = Arrêter
chat-admin-reload = Recharger
chat-admin-editor = Éditeur
chat-admin-started = La bannière { $banner } est ouverte pendant { $time }.
chat-admin-stopped = La bannière { $banner } est fermée.
chat-admin-not-open = Cette bannière n’est pas ouverte.
chat-admin-reloaded = La révision { $revision } est en service.
chat-admin-reload-failed = Les fichiers contiennent des erreurs, la dernière révision valide reste donc en service.

## What the data pack says by itself

pack-away = Les boosters et les bannières sont momentanément indisponibles. Rien n’a été consommé ; réessayez bientôt.
pack-busy = Les boosters et les bannières sont très sollicités. Rien n’a été consommé ; réessayez bientôt.
pack-pc-full = Faites de la place dans votre PC : des Pokémon vous attendent
pack-inventory-full = Faites de la place dans votre inventaire : des récompenses vous attendent
pack-show-hint = Cliquez pour retourner · Accroupissez-vous pour passer

## Items and the resource pack

pack-item-booster = Booster { $set }
pack-item-booster-hint = Clic droit pour ouvrir
pack-item-currency-hint = Clic droit pour l’ajouter à votre portefeuille
pack-description = Cartes et boosters

lettering-booster = Booster
lettering-card = Carte
lettering-energy = Énergie
lettering-evolves-from = Évolution de : { $name }
lettering-hp = PV
lettering-limited = Bannière limitée
lettering-of-type = { $kind } { $name }
lettering-permanent = Toujours ouverte
lettering-pokedex = Pokédex
lettering-pokemon = Pokémon
lettering-rate-up = Taux accru : { $names }
lettering-trainer = Dresseur
lettering-type = Type
