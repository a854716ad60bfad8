### What players read in the game: the chat menu, the show, items and the data pack's notices.
### This file is model-translated from the English one.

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

## Banners

chat-ends-in = se termine dans { $time }
chat-starts-in = dans { $wait }, pendant { $length }
chat-pull-one = Tirer : { $price }
chat-pull-many = Tirer ×{ $count } : { $price }
chat-rates = Probabilités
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

## Items and the resource pack

pack-item-booster = Booster { $set }
pack-item-booster-hint = Clic droit pour ouvrir
pack-item-currency-hint = Clic droit pour l’ajouter à votre portefeuille
pack-description = Cartes et boosters
