### The words of the web app's pages and scripts. This French text is model-translated.

## The frame around every page

page-skip-to-main = Aller au contenu
page-sections = Rubriques
page-tab-packs = Boosters
page-tab-banners = Bannières
page-tab-upcoming = À venir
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
script-pull-again = Tirer encore ×{ $count } pour { $price }
script-pull-again-label = Tirer encore ×{ $count } pour { $price } sur { $name }
script-open-another = Ouvrir un autre
script-open-another-label = Ouvrir un autre booster { $name }
script-terms-changed = Le prix ou les probabilités ont changé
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
