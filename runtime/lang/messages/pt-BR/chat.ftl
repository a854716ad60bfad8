### What players read in the game: the chat menu, the show, items and the data pack's notices.
### This file is model-translated from the English one.

## The menu

chat-prefix = [{ $name }]
chat-menu = Menu
chat-back = Anterior
chat-more = Próxima
chat-nothing = Ainda não há nada aqui.
chat-home = Gacha
chat-wallet = Carteira
chat-upcoming = Em breve
chat-history = Histórico
chat-web-app = Site
chat-language = Idioma
chat-daily-gift = Presente diário
chat-admin = Admin
chat-wallet-empty = Sua carteira está vazia

## Banners

chat-ends-in = termina em { $time }
chat-starts-in = em { $wait }, por { $length }
chat-pull-one = Girar: { $price }
chat-pull-many = Girar ×{ $count }: { $price }
chat-rates = Chances
chat-rates-exact = Chances por giro, com garantia
chat-rates-estimated = Chances estimadas por giro, com garantia
chat-rates-before-pity = ({ $chance } sem garantia)
chat-rates-first-pull = ({ $chance } no primeiro giro de um jogador novo)
chat-rates-pity = sua garantia { $pulls }/{ $limit }
chat-rates-more = Mais { $count }, no site

## The wallet

chat-open-one = Abrir
chat-open-many = Abrir { $count }
chat-open-all = Abrir os { $count }
chat-take = Retirar { $count }
chat-buy-one = Comprar: { $price }
chat-buy-many = Comprar { $count }: { $price }
chat-show-on = Ativar animação
chat-show-off = Desativar animação
chat-show-is-on = Agora as recompensas são reveladas uma a uma.
chat-show-is-off = Agora as recompensas só aparecem no chat.

## History

chat-history-about = Mais recentes primeiro
chat-history-ago = há { $time }
chat-history-what = { $what }:
chat-history-paid = −{ $amounts }
chat-history-refunded = (reembolsado)
chat-history-all = Ver tudo no site

## Languages

chat-language-about = Para o chat e o site
chat-language-default = Idioma do servidor
chat-language-set = Idioma: { $language }.

## Answers to a click, or to the use of an item

chat-out-of-date = Esse botão está desatualizado, então nada foi cobrado.
chat-not-admin = Só administradores podem fazer isso.
chat-item-forged = Esse item não é deste servidor.
chat-item-in-review = Foram resgatados mais itens desse tipo do que os entregues, então este aguarda a análise da equipe.
chat-please-wait = Um momento…
chat-busy = Um clique anterior ainda está sendo processado. Tente de novo em instantes.
chat-kept-sealed = O pacote está na sua carteira, ainda fechado.
chat-redeemed = +{ $amount }. Agora você tem { $balance }.
chat-received = Adicionado à sua carteira: { $amounts }.
chat-link-web-app = Abrir o site
chat-link-editor = Abrir o editor
chat-link-about = Ele conecta você uma única vez, em até dez minutos. Não o compartilhe.

## The show

chat-show-packs =
    { $count ->
        [1] Pacote
       *[other] { $count } pacotes
    }
chat-show-variant = { $variant }!
chat-show-pulls =
    { $count ->
        [one] { $count } giro · saldo: { $balance }
       *[other] { $count } giros · saldo: { $balance }
    }
chat-level = Nv. { $level }
chat-featured = Em destaque
chat-in-wallet = Na sua carteira
chat-ivs = IVs

## The admins' page

chat-admin-banners = Banners
chat-admin-revision = Revisão { $revision }
chat-admin-revision-blocked = Revisão { $revision }, e os arquivos têm erros
chat-admin-permanent = sempre aberto
chat-admin-open = aberto por { $time }
chat-admin-closed = fechado
chat-admin-start = Iniciar
chat-admin-stop = Parar
chat-admin-reload = Recarregar
chat-admin-editor = Editor
chat-admin-started = O banner { $banner } está aberto por { $time }.
chat-admin-stopped = O banner { $banner } está fechado.
chat-admin-not-open = Esse banner não está aberto.
chat-admin-reloaded = A revisão { $revision } está no ar.
chat-admin-reload-failed = Os arquivos têm erros, então a última revisão válida continua no ar.

## What the data pack says by itself

pack-away = Os pacotes e os banners estão indisponíveis no momento. Nada foi gasto; tente de novo em breve.
pack-busy = Os pacotes e os banners estão sobrecarregados. Nada foi gasto; tente de novo em breve.
pack-pc-full = Libere espaço no seu PC: há Pokémon esperando
pack-inventory-full = Libere espaço no seu inventário: há recompensas esperando

## Items and the resource pack

pack-item-booster = Pacote de { $set }
pack-item-booster-hint = Clique com o botão direito para abrir
pack-item-currency-hint = Clique com o botão direito para guardar na carteira
pack-description = Cartas e pacotes
