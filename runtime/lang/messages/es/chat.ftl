### What players read in the game: the chat menu, the show, items and the data pack's notices.
### This file is model-translated from the English one.

## The menu

chat-prefix = [{ $name }]
chat-menu = Menú
chat-back = Anterior
chat-more = Siguiente
chat-nothing = Aún no hay nada aquí.
chat-home = Gacha
chat-wallet = Cartera
chat-upcoming = Próximamente
chat-history = Historial
chat-web-app = Sitio web
chat-language = Idioma
chat-daily-gift = Regalo diario
chat-admin = Admin
chat-wallet-empty = Tu cartera está vacía

## Banners

chat-ends-in = termina en { $time }
chat-starts-in = en { $wait }, durante { $length }
chat-pull-one = Tirar: { $price }
chat-pull-many = Tirar ×{ $count }: { $price }
chat-rates = Probabilidades
chat-rates-exact = Probabilidades por tirada, con garantía
chat-rates-estimated = Probabilidades estimadas por tirada, con garantía
chat-rates-before-pity = ({ $chance } sin garantía)
chat-rates-first-pull = ({ $chance } en la primera tirada de un jugador nuevo)
chat-rates-pity = tu garantía { $pulls }/{ $limit }
chat-rates-more = { $count } más, en la web

## The wallet

chat-open-one = Abrir
chat-open-many = Abrir { $count }
chat-open-all = Abrir los { $count }
chat-take = Sacar { $count }
chat-buy-one = Comprar: { $price }
chat-buy-many = Comprar { $count }: { $price }
chat-show-on = Activar animación
chat-show-off = Desactivar animación
chat-show-is-on = Ahora las recompensas se revelan una a una.
chat-show-is-off = Ahora las recompensas solo aparecen en el chat.

## History

chat-history-about = Lo más reciente primero
chat-history-ago = hace { $time }
chat-history-what = { $what }:
chat-history-paid = −{ $amounts }
chat-history-refunded = (reembolsado)
chat-history-all = Verlo todo en la web

## Languages

chat-language-about = Para el chat y la web
chat-language-default = Idioma del servidor
chat-language-set = Idioma: { $language }.

## Answers to a click, or to the use of an item

chat-out-of-date = Ese botón está desactualizado, así que no se ha cobrado nada.
chat-not-admin = Solo los administradores pueden hacer eso.
chat-item-forged = Ese objeto no es de este servidor.
chat-item-in-review = Se han canjeado más objetos de este tipo de los que se entregaron, así que este queda pendiente de revisión por el equipo.
chat-please-wait = Un momento…
chat-busy = Aún se está procesando un clic anterior. Vuelve a intentarlo en un momento.
chat-kept-sealed = El sobre está en tu cartera, sin abrir.
chat-redeemed = +{ $amount }. Ahora tienes { $balance }.
chat-received = Añadido a tu cartera: { $amounts }.
chat-link-web-app = Abrir el sitio web
chat-link-editor = Abrir el editor
chat-link-about = Sirve para iniciar sesión una sola vez, en los próximos diez minutos. No lo compartas.

## The show

chat-show-packs =
    { $count ->
        [1] Sobre
       *[other] { $count } sobres
    }
chat-show-variant = ¡{ $variant }!
chat-show-pulls =
    { $count ->
        [one] { $count } tirada · saldo: { $balance }
       *[other] { $count } tiradas · saldo: { $balance }
    }
chat-level = Nv. { $level }
chat-featured = Destacado
chat-in-wallet = En tu cartera
chat-ivs = IV

## The admins' page

chat-admin-banners = Banners
chat-admin-revision = Revisión { $revision }
chat-admin-revision-blocked = Revisión { $revision }, y los archivos tienen errores
chat-admin-permanent = siempre abierto
chat-admin-open = abierto durante { $time }
chat-admin-closed = cerrado
chat-admin-start = Iniciar
chat-admin-stop = Detener
chat-admin-reload = Recargar
chat-admin-editor = Editor
chat-admin-started = El banner { $banner } está abierto durante { $time }.
chat-admin-stopped = El banner { $banner } está cerrado.
chat-admin-not-open = Ese banner no está abierto.
chat-admin-reloaded = La revisión { $revision } está activa.
chat-admin-reload-failed = Los archivos tienen errores, así que sigue activa la última revisión válida.

## What the data pack says by itself

pack-away = Los sobres y los banners no están disponibles por el momento. No se ha gastado nada; vuelve a intentarlo pronto.
pack-busy = Los sobres y los banners están saturados. No se ha gastado nada; vuelve a intentarlo pronto.
pack-pc-full = Haz sitio en tu PC: hay Pokémon esperando
pack-inventory-full = Haz sitio en tu inventario: hay recompensas esperando

## Items and the resource pack

pack-item-booster = Sobre de { $set }
pack-item-booster-hint = Clic derecho para abrir
pack-item-currency-hint = Clic derecho para añadir a tu cartera
pack-description = Cartas y sobres
