### The words of the web app's pages and scripts. This Spanish text is model-translated.

## The frame around every page

page-skip-to-main = Saltar al contenido
page-sections = Secciones
page-tab-packs = Sobres
page-tab-banners = Banners
page-tab-upcoming = Próximos
page-tab-binder = Álbum
page-tab-history = Historial
page-tab-admin = Admin
page-sealed = sin abrir
page-wallet = Cartera
page-daily-gift = Regalo
page-next-gift = Próximo regalo en { $time }
page-account = Cuenta y ajustes
page-signed-in-as = Sesión iniciada como
page-language = Idioma
page-language-automatic = Automático
page-animation = Animación
page-sound = Sonido
page-sign-out = Cerrar sesión

## Words that several pages share

page-all = Todo
page-and-more = y { $count } más
page-pages = Páginas
page-page-of = Página { $number } de { $count }
page-previous = Anterior
page-next = Siguiente
page-rarity = Rareza
page-rate-up = Más probable

## Signing in

page-sign-in = Iniciar sesión
page-sign-in-needed = Inicia sesión para ver esto
page-needs-javascript = Para iniciar sesión necesitas JavaScript.
page-already-signed-in = Has iniciado sesión como { $name }.
page-go-on-playing = Seguir jugando
page-sign-in-how = No hay contraseña. Pide tu enlace al servidor del juego, o pide a su propietario que ejecute:
page-your-name = TU_NOMBRE
page-sign-in-note = Un enlace sirve una sola vez, durante diez minutos. Las probabilidades son públicas: { $packs } y { $banners }.
page-packs-link = sobres
page-banners-link = banners
page-guest = Invitado

## The shelf of packs

page-packs-title = Sobres de cartas
page-no-sets = Este servidor aún no tiene expansiones.
page-sign-in-to-open = { $link } para abrirlos.
page-sign-in-link = Inicia sesión
page-packs-sealed = Tienes { $count } sin abrir.
page-no-packs-sealed = Ahora mismo no tienes ninguno sin abrir.
page-pack-size =
    { $count ->
        [one] { $count } carta por sobre
       *[other] { $count } cartas por sobre
    }
page-pack-size-up-to =
    { $count ->
        [one] Hasta { $count } carta por sobre
       *[other] Hasta { $count } cartas por sobre
    }
page-odds = Probabilidades
page-odds-of = Probabilidades de { $name }
page-collected = { $owned } / { $count } conseguidas
page-empty-set = Esta expansión aún no tiene cartas.
page-open = Abrir
page-open-one-of = Abrir un sobre de { $name }
page-open-many = Abrir { $count }
page-none-sealed = Ninguno sin abrir
page-none-sealed-or-sold = Ninguno sin abrir, y no está a la venta
page-one-fewer = Uno menos de { $name }
page-one-more = Uno más de { $name }
page-quantity = Cantidad de { $name }
page-price-per-pack = { $price } por sobre
page-not-for-sale = No está a la venta
page-withdrawn =
    { $count ->
        [one] { $name } no está disponible ahora. Tu sobre sin abrir se guarda hasta que vuelva.
       *[other] { $name } no está disponible ahora. Tus { $count } sobres sin abrir se guardan hasta que vuelva.
    }

## A set's odds

page-pack-odds = Probabilidades del sobre
page-set-size =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
page-in-a-pack = En un sobre
page-in-set = Cartas
page-per-pack = Por sobre
page-your-next = Tu próximo
page-given-card = Una carta concreta
page-slots = Posiciones
page-slots-of = Posiciones: { $name }
page-share-of-packs = { $share } de los sobres
page-to-finish = Para completar la expansión
page-to-find-missing =
    { $count ->
        [one] Para conseguir la que te falta
       *[other] Para conseguir las { $count } que te faltan
    }
page-nothing-to-find = No falta ninguna carta que pueda salir en un sobre.
page-unreachable =
    { $count ->
        [one] No se cuenta { $count } que no sale en ningún sobre.
       *[other] No se cuentan { $count } que no salen en ningún sobre.
    }
page-every-card = Todas las cartas
page-card-number = N.º
page-card = Carta
page-conditions = Cuándo valen estas probabilidades
page-odds-as-of = Se calcularon para el { $time }.

## How long it takes to finish a set or to win a prize

page-wait-mean-packs = Sobres de media
page-wait-mean-pulls = Tiradas de media
page-wait-half = La mitad de las veces
page-wait-90 = 9 de cada 10
page-wait-99 = 99 de cada 100
page-wait-too-many-packs = Hacen falta demasiados sobres para calcularlo.
page-wait-too-many-pulls = Hacen falta demasiadas tiradas para calcularlo.

## Banners

page-no-banner = No hay ningún banner abierto
page-banner-opens-in = { $banner } abre en { $time }.
page-open-banners = Banners abiertos
page-closed = Cerrado
page-always-open = Permanente
page-limited = Limitado
page-event = Evento
page-ends-in = Termina en { $time }
page-opens-in = Abre en { $time }
page-featured = Destacado
page-top-prizes = Mejores premios
page-your-pity = Tu garantía
page-pity-of-tier = Garantía: { $name }
page-pull = Tirar ×{ $count }
page-sign-in-to-pull = Inicia sesión para tirar
page-prizes-and-rates = Premios y probabilidades
page-my-pulls = Mis tiradas
page-edit = Editar
page-upcoming-title = Próximos banners
page-upcoming-intro = Lo que abre a continuación, por orden de fecha.
page-in-time = En { $time }
page-starts-and-lasts = { $time }, durante { $duration }
page-rates = Probabilidades
page-rates-of = Probabilidades de { $name }
page-nothing-scheduled = Aún no hay nada programado.

## A banner's odds

page-to-banner = Volver al banner
page-by-tier = Por categoría
page-price-per-pull = { $price } por tirada
page-tier = Categoría
page-prize = Premio
page-base = Base
page-first-pull = Primera tirada
page-overall = Global
page-for-you-now = Para ti
page-base-means = { $term }: la probabilidad antes de cualquier garantía.
page-first-pull-means = { $term }: la probabilidad en la primera tirada de un jugador nuevo, antes de cualquier garantía.
page-overall-means = { $term }: la proporción de todas las tiradas a largo plazo, con la garantía.
page-for-you-now-means = { $term }: la probabilidad en tu próxima tirada.
page-shiny-share = Sale un Pokémon variocolor en el { $share } de las tiradas.
page-chart-prize = Probabilidad de conseguir { $name }, según las tiradas
page-chart-featured = Probabilidad de un destacado de categoría { $tier }, según las tiradas
page-chart-any = Probabilidad de un premio de categoría { $tier }, según las tiradas
page-chart-label = La probabilidad de haberlo conseguido, según el número de tiradas
page-chart-own = Para ti: { $reading }
page-chart-fresh = Desde cero: { $reading }
page-copies = Copias deseadas
page-pulls = Tiradas
page-rises-from = Sube desde la tirada { $count }.
page-certain-within =
    { $count ->
        [one] Asegurado en { $count } tirada.
       *[other] Asegurado en { $count } tiradas como máximo.
    }
page-or-better-within =
    { $count ->
        [one] Esto o algo mejor en { $count } tirada.
       *[other] Esto o algo mejor en { $count } tiradas como máximo.
    }
page-guarantee-means = Si no te sale el destacado, el siguiente de esta categoría lo será seguro.
page-repeated = Total de los premios repetidos

## The binder

page-binder-of = Álbum de { $name }
page-cards-owned = Tienes { $owned } de las { $count } cartas.
page-complete = Completa
page-missing =
    { $count ->
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
page-all-sets = Todas las expansiones
page-cards-shown = Cartas mostradas
page-show-all = Todas { $count }
page-show-owned = Tengo { $count }
page-show-missing = Faltan { $count }
page-card-missing = te falta
page-none-missing = No falta ninguna.
page-none-owned = Aún no tienes cartas de esta expansión.

## History and receipts

page-export = Exportar CSV
page-pity-of-group = Garantía: banners «{ $name }»
page-kind = Tipo
page-banner-or-set = Banner o expansión
page-sets = Expansiones
page-filter = Filtrar
page-refunded = Reembolsado
page-no-match = Nada coincide con estos filtros.
page-no-history = Aún no hay nada. Aquí aparecerán tus sobres y tus tiradas.
page-newest = Más recientes
page-older = Anteriores
page-receipt = Recibo { $id }
page-watch-again = Ver de nuevo
page-was-refunded = Este recibo fue { $link }. Se cancela lo que aún no había llegado al juego.
page-was-refunded-link = reembolsado
page-by = Por { $name }
page-by-because = Por { $name }: { $reason }
page-cancelled = Cancelado: { $names }
page-level = Nv. { $level }
page-shiny = Variocolor
page-stat-hp = PS
page-stat-attack = Atq
page-stat-defence = Def
page-stat-special-attack = AtE
page-stat-special-defence = DfE
page-stat-speed = Vel
page-won-item = Objeto
page-won-pack = Añadido a tus sobres
page-won-currency = Añadido a tu cartera
page-won-reward = Recompensa

## What has changed in a price or in the odds

page-changes-to = Cambios en { $name }
page-change-what = Qué
page-change-before = Antes
page-change-now = Ahora
page-change-absent = No estaba
page-change-removed = Eliminado
page-change-unlisted = Han cambiado los detalles de un premio o de una regla.
page-see-odds = Ver todas las probabilidades
page-fact-price = Precio por unidad
page-fact-any = Al azar
page-fact-none = Ninguno
page-fact-yes = Sí
page-fact-no = No
page-fact-range = De { $min } a { $max }
page-fact-level = { $name }: nivel
page-fact-shiny-chance = { $name }: probabilidad de variocolor
page-fact-perfect-ivs = { $name }: IV perfectos
page-fact-ivs = { $name }: IV
page-fact-nature = { $name }: naturaleza
page-fact-ability = { $name }: habilidad
page-fact-gender = { $name }: sexo
page-fact-held-item = { $name }: objeto equipado
page-fact-chance = { $tier }: probabilidad
page-fact-rising-chance = { $tier }: probabilidad creciente
page-fact-rises = Desde la tirada { $count }, un { $step }
page-fact-pity = { $tier }: garantía
page-fact-by-pull = Como tarde en la tirada { $count }
page-fact-featured-share = { $tier }: proporción de destacados
page-fact-guarantee = { $tier }: destacado asegurado tras un fallo
page-fact-pity-group = Garantía compartida con
page-fact-group-banners = Banners «{ $name }»
page-fact-share-of-tier = { $share } de los premios de categoría { $tier }
page-fact-share-of-featured = { $share } de los destacados de categoría { $tier }
page-fact-ordinary-pack = Sobre normal
page-fact-slot = { $name }, posición { $number }
page-fact-card = { $name } (n.º { $number })
page-fact-rule = Regla
page-fact-rule-altered = { $name }, modificada

## Error pages

page-error-title = No ha funcionado
page-error-title-missing = Aquí no hay nada
page-error-title-forbidden = Acceso restringido
page-error-address = Esta dirección tiene un valor que no se puede usar.
page-error-admins-only = Solo el equipo de este servidor puede ver esta página.
page-error-missing = No hay nada en esta dirección. Puede que se haya renombrado o retirado.
page-error-host = Este servidor no responde a ese nombre. Su propietario puede definir public_url en config/server.toml.
page-error-too-many-pages = Se han pedido demasiadas páginas a la vez. Espera unos segundos y vuelve a cargar esta.
page-error-internal = Algo ha fallado en el servidor. Avisa a su equipo.
page-error-outage = El servidor está ocupado o fuera de servicio. Inténtalo de nuevo en un momento.
page-error-not-shown = Ahora mismo no se puede mostrar.
page-back-to-start = Volver al inicio

## Requests that the web server refuses by itself

page-refused-signed-out = Tu sesión se ha cerrado. Pide un enlace nuevo.
page-refused-link = Este enlace ya se ha usado o tiene más de diez minutos.
page-refused-stale-page = Has vuelto a iniciar sesión desde que se cargó esta página, así que recárgala.
page-refused-too-fast = Has ido demasiado rápido; espera unos segundos.
page-refused-other = El servidor no ha podido hacerlo.

## Messages that scripts fill in. Only the plural category of $count can select a variant.

script-order-open =
    { $count ->
        [one] Abrir { $count } sobre de { $name }
       *[other] Abrir { $count } sobres de { $name }
    }
script-order-buy =
    { $count ->
        [one] Comprar { $count } sobre de { $name } por { $price }
       *[other] Comprar { $count } sobres de { $name } por { $price }
    }
script-order-pull = Tirar ×{ $count } por { $price } en { $name }
script-order-claim = Reclamar el regalo diario
script-buy = Comprar { $count }
script-bought =
    { $count ->
        [one] Has comprado { $count } sobre de { $name } por { $price }.
       *[other] Has comprado { $count } sobres de { $name } por { $price }.
    }
script-lacking =
    { $count ->
        [one] Te falta { $count } { $currency }.
       *[other] Te faltan { $count } { $currency }.
    }
script-choose-quantity = Elige entre 1 y { $count }.
script-gift-received = Tu regalo diario: { $gifts }.
script-pull-again = Tirar otra vez ×{ $count } por { $price }
script-pull-again-label = Tirar otra vez ×{ $count } por { $price } en { $name }
script-open-another = Abrir otro
script-open-another-label = Abrir otro sobre de { $name }
script-terms-changed = El precio o las probabilidades han cambiado
script-nothing-charged = No se ha cobrado nada.
script-cancel = Cancelar
script-press-once = No se ha enviado nada. Espera a que el botón se ilumine y púlsalo una vez.
script-unreachable = No se puede conectar con el servidor.
script-chart-reading =
    { $count ->
        [one] { $chance } en { $count } tirada
       *[other] { $chance } en { $count } tiradas
    }

## What became of a request. $name is one of the `script-order-` messages.

script-waiting = { $name }: esperando al servidor…
script-no-answer = { $name }: aún no hay respuesta. Esta página sigue comprobándolo y no envía nada por su cuenta.
script-not-sent = { $name }: la solicitud no llegó.
script-send-now = Enviar ahora
script-send-now-label = Enviar ahora: { $name }
script-forget = Descartar
script-outcome-unknown = { $name }: no se conoce el resultado. { $reason }
script-reply-lost = { $name }: se perdió la respuesta. La página muestra el estado actual.
script-done = { $name }: hecho.
script-done-see-history = { $name }: hecho. El resultado está en tu historial.

## The opening of a pack, and a pull

script-skip = Saltar
script-close = Cerrar
script-results = Resultados
script-please-wait = Espera un momento
script-tear-tap = Toca para abrirlo
script-tear-click = Haz clic o pulsa Espacio para abrirlo
script-swipe-tap = Toca o deslízala
script-swipe-click = Haz clic, pulsa Espacio o deslízala
script-go-on-tap = Toca para continuar
script-go-on-click = Haz clic o pulsa Espacio para continuar
script-cards-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
script-last-card = Última carta
script-pack-of = Sobre { $number } de { $count }
script-prize-of = { $number } de { $count }
