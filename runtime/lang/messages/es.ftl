### Pullsmith's messages in Spanish. They are model-translated.

## The language itself

language-name = Español
list-separator = { ", " }

## Numbers and time

number-percent = { $number } %
number-one-in = 1 de cada { $number }
duration-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
duration-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
duration-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
duration-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
duration-pair = { $first } y { $second }

## Amounts

amount-currency = { $count } { $name }
amount-packs =
    { $count ->
        [one] { $count } sobre de { $set }
       *[other] { $count } sobres de { $set }
    }
amount-pack-name =
    { $count ->
        [one] Sobre de { $set }
       *[other] Sobres de { $set }
    }
amount-several = { $name } ×{ $count }
amount-range = { $name } ×{ $least }–{ $most }
amount-free = Gratis
limit-day = { $count } al día
limit-week = { $count } a la semana
limit-run = { $count } cada vez que se abre
limit-ever = { $count } en total
limit-left = Límite: { $limit }, restantes: { $count }
limit-resets = Límite: { $limit }, más en { $time }

## Prizes

prize-shiny = { $name } variocolor
prize-mark-shiny = Variocolor
prize-mark-holo = Holo
prize-mark-reverse = Holo inversa
prize-mark-regular = Normal
prize-card = { $name } ({ $set } { $number })
prize-holo-card = { $name }, holo ({ $set } { $number })
prize-reverse-card = { $name }, holo inversa ({ $set } { $number })
prize-rarity-holo = { $rarity }, holo
prize-rarity-reverse = { $rarity }, holo inversa
prize-unknown-card = Carta
prize-as-items = { $goods } como objetos
prize-bundle = { $name } ({ $contents })
news-won = ¡{ $name } ha conseguido { $prize } en { $source }!
news-finished = ¡{ $name } ha completado { $set }!
news-traded = { $name } ha hecho un intercambio con { $other }.
news-bought = { $name } ha comprado { $offer }.

## Receipts

receipt-pull =
    { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }
receipt-open =
    { $count ->
        [one] { $count } sobre abierto
       *[other] { $count } sobres abiertos
    }
receipt-buy = Compra
receipt-choose = Elección: { $choice }
receipt-bonus = Bonificación de { $rule }: { $bonus }.
receipt-claim = Regalo diario
receipt-starter = Regalo de bienvenida
receipt-grant = Recibido
receipt-refund = Reembolso del recibo { $receipt }
receipt-correction = Corrección
receipt-merge = Unido con { $name }
receipt-by-command-line = la línea de comandos
receipt-by-admin-token = un token de administración
receipt-by-grant-token = un servicio de regalos
receipt-by-staff = el equipo
receipt-reason-resent-item = Es posible que una restauración del mundo haya devuelto un objeto ya canjeado, así que se puede canjear una vez más.
receipt-take = Retirado como objetos
receipt-redeem = Objeto canjeado
receipt-stopped = Las tiradas pararon antes porque no te quedaban premios en una categoría. Solo se cobraron las hechas.
receipt-earn = Ganado
receipt-earn-nothing = Sin premio
receipt-complete = Expansión completada
receipt-dust = Cartas vendidas
receipt-craft = Carta creada
receipt-trade = Intercambio
receipt-by-game = el juego
receipt-kind-shop = Tienda
receipt-kind-earn = Ganado jugando
receipt-kind-trade = Intercambios
receipt-kind-dust = Cartas vendidas
receipt-kind-craft = Cartas creadas
receipt-kind-complete = Expansiones completadas
receipt-kind-pull = Tiradas
receipt-kind-open = Sobres abiertos
receipt-kind-buy = Compras
receipt-kind-choose = Elecciones
receipt-kind-claim = Regalos diarios
receipt-kind-grant = Recibido
receipt-kind-refund = Reembolsos
receipt-kind-correction = Correcciones
receipt-kind-take = Retirado como objetos
receipt-kind-redeem = Objetos canjeados
receipt-kind-starter = Regalo de bienvenida
receipt-kind-merge = Nombres unidos

## Pity

pity-next = Seguro en la próxima tirada
pity-next-or-better = Esto o algo mejor en la próxima tirada
pity-within =
    { $count ->
        [one] En { $count } tirada como máximo
       *[other] En { $count } tiradas como máximo
    }
pity-within-or-better =
    { $count ->
        [one] Esto o algo mejor en { $count } tirada como máximo
       *[other] Esto o algo mejor en { $count } tiradas como máximo
    }
pity-since = Tiradas desde el último
pity-since-or-better = Tiradas desde esto o algo mejor
pity-rising = { $outlook }, y la probabilidad sube
pity-guarantee = Destacado garantizado
pity-set = La garantía de los banners «{ $group }» queda en: { $standings }
pity-standing = { $tier } { $pulls }
pity-standing-guaranteed = { $tier } { $pulls }, destacado garantizado

## Odds

odds-exact = Estas probabilidades son exactas: salen del mismo código que hace las tiradas.
odds-exact-under-conditions = Estas probabilidades son exactas con las condiciones siguientes.
odds-estimated = Estas probabilidades son estimaciones: hay demasiados casos que contar.
odds-with-rule = { $note } Incluyen la regla «{ $rule }».
odds-with-rules = { $note } Incluyen estas reglas: { $rule }.
odds-reads-clock-packs = La regla depende de la hora, así que estas probabilidades solo valen para los sobres de un minuto concreto.
odds-reads-clock-pulls = La regla depende de la hora, así que estas probabilidades solo valen para las tiradas de un minuto concreto.
odds-reads-state-packs = La regla recuerda los sobres anteriores del jugador. El largo plazo es un promedio, y un sobre concreto puede tener otras probabilidades.
odds-reads-state-pulls = La regla recuerda las tiradas anteriores del jugador. La probabilidad sin garantía es la de la primera tirada de un jugador nuevo. Las siguientes pueden tener otras probabilidades.
odds-reads-clock-and-state = El largo plazo no cuenta lo que la regla vuelve a dar con el tiempo, por ejemplo una vez al día.
odds-reads-collection = La regla mira lo que tiene el jugador. El largo plazo es el de alguien que no tiene nada.
odds-reads-shared-state = La regla lee algo que comparten todos los jugadores. Estas probabilidades suponen que sigue como ahora, pero cualquiera puede cambiarlo.
odds-reads-request = La regla mira cuántos pides a la vez. Estas probabilidades son para la cantidad más pequeña que se ofrece.
odds-follows-choice = La elección del jugador cambia estas probabilidades. Siguen tu elección, si has hecho una.
odds-capped = Algunos premios tienen un límite. Al alcanzarlo, el premio sale de tu reserva y los demás de su categoría se reparten su probabilidad. Estas cifras solo valen hasta entonces.
odds-limit-reached = límite alcanzado
earn-capture = Captura un Pokémon
earn-capture-new = Captura una especie por primera vez
earn-level-any = Sube de nivel a un Pokémon
earn-level = Sube un Pokémon al nivel { $level }
earn-dex = Añade una especie a tu Pokédex
earn-dex-every = Cada { $count } especies en tu Pokédex
earn-dex-share = Completa el { $share } de tu Pokédex
earn-time = Juega { $time } en total
earn-time-every = Por cada { $time } de juego
earn-advancement = Consigue el progreso «{ $name }»
earn-if-shiny = variocolor
earn-if-not-shiny = no variocolor
earn-if-level = nivel { $level } o más
earn-if-species = solo { $names }
earn-unless-species = excepto { $names }
earn-if-dex = a partir del { $share } de la Pokédex
earn-if-time = tras { $time }
earn-once = una vez
earn-cap = Sobres que puedes ganar en un día UTC: { $count }
event-capture = Captura de { $name }
event-level-up = { $name } llegó al nivel { $level }
event-dex = Pokédex en { $count }
event-play-time = { $time } de juego

## Refusals and errors

refusal-cannot-pay = Necesitas { $needed }, pero tienes { $held }.
refusal-too-few-in-wrapper = Necesitas { $needed } con ese diseño, pero tienes { $held }.
refusal-wallet-full = En tu cartera no caben más de { $limit }.
refusal-not-for-sale = Los sobres de { $set } no están a la venta.
refusal-empty-set = La expansión { $set } no tiene cartas ahora mismo.
refusal-banner-closed = El banner { $banner } ha cerrado, así que no se ha cobrado nada.
refusal-no-daily-claim = No hay regalo diario.
refusal-already-claimed = Ya has reclamado el regalo de hoy.
refusal-never-joined = Entra una vez en el juego antes de retirar objetos.
refusal-terms-changed = El precio o las probabilidades han cambiado, así que no se ha cobrado nada.
refusal-no-choice = Ahora no hay nada que elegir aquí.
refusal-limit-reached = El límite es { $limit }. Restantes: { $count }.
refusal-pool-empty = Te quedan muy pocos premios. Tiradas que aún puedes hacer: { $count }.
refusal-offer-closed = { $offer } no está a la venta ahora.
refusal-cannot-sell = { $card } no se puede vender.
refusal-cannot-craft = { $card } no se puede crear.
refusal-no-duplicates = No tienes esas repetidas para vender.
refusal-already-held = Ya tienes { $card }.
refusal-nothing-earned = Eso no da ninguna recompensa.
refusal-trading-off = Este servidor no tiene intercambios.
refusal-unknown-player = Aquí nadie se llama { $name }.
refusal-own-trade = No puedes intercambiar contigo.
refusal-too-many-trades = Puedes ofrecer { $count } intercambios como máximo. Cancela uno antes.
refusal-trade-done = Ese intercambio ya se ha hecho.
refusal-trade-closed = Ese intercambio ya no se ofrece.
refusal-card-gone = { $name } ya no tiene { $card }.
error-not-found = Eso ya no está disponible.
error-invalid = Esa solicitud no es posible, así que no se ha cobrado nada.
error-key-reused = Esa solicitud se ha confundido con una anterior. Inténtalo de nuevo.
error-plugin = Una regla de este servidor ha fallado, así que no se ha cobrado nada. Avisa al equipo.
error-unavailable = El servidor está ocupado o no funciona.
error-other = Eso no se puede hacer ahora mismo. Avisa al equipo del servidor.

## Names. Where the content gives a name of its own, one of these is used only if its English is that name.

name-currency-wish =
    { $count ->
        [one] Deseo
       *[other] Deseos
    }
name-currency-coin =
    { $count ->
        [one] Moneda
       *[other] Monedas
    }
name-currency-dust = Polvo
name-tier-legendary = Legendario
name-tier-ultra = Ultra
name-tier-epic = Épico
name-tier-rare = Raro
name-tier-uncommon = Poco común
name-tier-common = Común
name-rarity-common = Común
name-rarity-uncommon = Infrecuente
name-rarity-rare = Rara
name-rarity-rare_holo = Rara holo
name-rarity-reverse = Holo inversa
name-rarity-double_rare = Rara doble
name-rarity-illustration_rare = Rara ilustración
name-rarity-ultra_rare = Ultrarrara
name-rarity-special_illustration_rare = Rara ilustración especial
name-rarity-hyper_rare = Hiperrara
name-rarity-energy = Energía
name-type-grass = Planta
name-type-fire = Fuego
name-type-water = Agua
name-type-lightning = Rayo
name-type-psychic = Psíquico
name-type-fighting = Lucha
name-type-darkness = Oscuro
name-type-metal = Metálico
name-type-fairy = Hada
name-type-dragon = Dragón
name-type-colorless = Incoloro
name-variant-god_pack = Sobre divino
name-variant-rare_pack = sobre raro
name-group-limited = Limitados
name-group-permanent = Permanentes
name-form-alolan = { $name } de Alola
name-form-galarian = { $name } de Galar
name-form-hisuian = { $name } de Hisui
name-form-paldean = { $name } de Paldea
name-gender-male = Macho
name-gender-female = Hembra
name-gender-genderless = Sin sexo
name-nature-adamant = Firme
name-nature-bashful = Tímida
name-nature-bold = Osada
name-nature-brave = Audaz
name-nature-calm = Serena
name-nature-careful = Cauta
name-nature-docile = Dócil
name-nature-gentle = Amable
name-nature-hardy = Fuerte
name-nature-hasty = Activa
name-nature-impish = Agitada
name-nature-jolly = Alegre
name-nature-lax = Floja
name-nature-lonely = Huraña
name-nature-mild = Afable
name-nature-modest = Modesta
name-nature-naive = Ingenua
name-nature-naughty = Pícara
name-nature-quiet = Mansa
name-nature-quirky = Rara
name-nature-rash = Alocada
name-nature-relaxed = Plácida
name-nature-sassy = Grosera
name-nature-serious = Seria
name-nature-timid = Miedosa

## Names in the starter content

name-set-aurora = Cielos de aurora
name-set-base1 = Set Base
name-set-base2 = Jungla
name-set-first_partners = Primeros Compañeros
name-group-second_wind = Segundo Aliento
name-group-three_birds = Tres Aves
name-rule-evolution_line = Línea evolutiva
name-rule-happy_hour = Hora feliz
name-rule-holo_pity = Garantía holo
name-rule-new_card = Carta nueva
name-rule-no_repeat = Sin repetir
name-rule-streak_rescue = Fin de la mala racha
name-rule-box = Caja de premios
name-rule-chosen_target = Objetivo elegido
name-rule-daily_first = Primera del día
name-rule-duplicate_bonus = Premio por repetidos
name-rule-multi_price = Precio por lote
name-rule-step_up = Por etapas
name-item-beast_ball = Ente Ball
name-item-dawn_stone = Piedra Alba
name-item-dive_ball = Buceo Ball
name-item-dragon_scale = Escama Dragón
name-item-dusk_ball = Ocaso Ball
name-item-dusk_stone = Piedra Noche
name-item-exp_candy_l = Caramelo Exp. L
name-item-exp_candy_s = Caramelo Exp. S
name-item-fire_stone = Piedra Fuego
name-item-great_ball = Super Ball
name-item-ice_stone = Piedra Hielo
name-item-leaf_stone = Piedra Hoja
name-item-magnet = Imán
name-item-metal_coat = Revestimiento Metálico
name-item-moon_stone = Piedra Lunar
name-item-poke_ball = Poké Ball
name-item-rare_candy = Caramelo Raro
name-item-shiny_stone = Piedra Día
name-item-sun_stone = Piedra Solar
name-item-thunder_stone = Piedra Trueno
name-item-timer_ball = Turno Ball
name-item-ultra_ball = Ultra Ball
name-banner-ancient_titans = Titanes Ancestrales
name-description-ancient_titans = Las cámaras selladas se han abierto.
name-banner-ember_crown = Corona de Ascuas
name-description-ember_crown = La primavera llega pronto a la montaña.
name-banner-faraway_island = Isla Lejana
name-description-faraway_island = Algo pequeño juega en la hierba alta.
name-banner-frozen_wings = Alas Heladas
name-description-frozen_wings = Un viento frío sopla desde las Islas Espuma.
name-banner-jungle_secrets = Secretos de la Jungla
name-description-jungle_secrets = Las lianas se mueven sin que haya viento.
name-banner-land_and_sea = Tierra y Mar
name-description-land_and_sea = La sequía y el diluvio se disputan Hoenn.
name-banner-paradox_rift = Brecha Paradójica
name-description-paradox_rift = El pasado remoto y el futuro lejano se encuentran en Paldea.
name-banner-psychic_storm = Tormenta Psíquica
name-description-psychic_storm = Algo se ha escapado del laboratorio.
name-banner-second_wind = Segundo Aliento
name-description-second_wind = Si pierdes el 50/50 demasiadas veces, el siguiente es tuyo.
name-banner-sky_pillar = Pilar Celeste
name-description-sky_pillar = Los dragones de Hoenn vuelan en círculos sobre las nubes.
name-banner-slumbering_weald = Bosque Durmiente
name-description-slumbering_weald = Los héroes de Galar despiertan en la niebla.
name-banner-split_decision = Ruinas del Dilema
name-description-split_decision = Dos dibujos en el suelo de las Nieves de la Corona.
name-banner-sun_and_moon = Sol y Luna
name-description-sun_and_moon = Dos flautas suenan en el altar.
name-banner-thunder_peak = Pico del Trueno
name-description-thunder_peak = La vieja central vuelve a zumbar.
name-banner-time_and_space = Tiempo y Espacio
name-description-time_and_space = La Columna Lanza se alza entre dos mundos.
name-banner-tree_of_life = Árbol de la Vida
name-description-tree_of_life = Los bosques de Kalos están en flor.
name-banner-truth_and_ideals = Verdad e Ideales
name-description-truth_and_ideals = Los dos dragones de Teselia despiertan.
name-banner-twin_towers = Las Dos Torres
name-description-twin_towers = Las campanas suenan sobre Ciudad Iris.
name-banner-ultra_wormhole = Ultraumbral
name-description-ultra_wormhole = El cielo de Alola se ha agrietado.
name-banner-three_birds = Tres Aves
name-description-three_birds = Elige una. Si sale otra antes, la tuya será la siguiente.
name-banner-wishing_well = Pozo de los Deseos
name-description-wishing_well = Siempre abierto, y con un poco de todo.
name-offer-welcome = Regalo de Bienvenida
name-description-welcome = Tres sobres y diez tiradas, para empezar.
name-offer-wishes = Puñado de Deseos
name-offer-weekly = Oferta Semanal

## The words of the web app's pages and scripts.

## The frame around every page

page-skip-to-main = Saltar al contenido
page-sections = Secciones
page-tab-packs = Sobres
page-tab-banners = Banners
page-tab-upcoming = Próximos
page-tab-shop = Tienda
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
page-sale-ends-in = La venta termina en { $time }
page-sale-opens-in = A la venta en { $time }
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
page-best-wrapper = Mejor envoltorio
page-wrapper-any = Cualquiera
page-any-wrapper = Cualquier envoltorio
page-wrappers = Envoltorios
page-to-finish-master = Para completar un set maestro
page-master-note = Un set maestro tiene todos los acabados de cada carta. Se cuenta desde un álbum vacío.
page-finish-cost = Eso cuesta alrededor de { $amount } de media.
page-wrapper-note = Algunas cartas solo salen en ciertos envoltorios. Cada sobre recibe uno al azar.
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
page-price-for-pulls = ×{ $count } por { $price }
page-usual-price = normalmente { $price }
page-rule-silent = Esta regla no puede mostrar su estado ahora.
page-choose = Elegir
page-wait-for = La espera para
page-wait-for-any = Cualquier premio principal
page-wait-show = Ver
page-wait-never = Ahora mismo no se puede conseguir.
page-wait-cost-at = Tirando ×{ $count } cada vez, eso cuesta alrededor de { $amount } de media.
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
page-held-of = { $held } ahora · { $count } en total
page-sell-one = Vender una por { $price }
page-sell-duplicates = Vender repetidas ({ $count }) por { $price }
page-craft = Crear por { $price }
page-take = Llevar una al juego
page-take-about = La carta que te llevas pasa a ser un objeto. Para guardarla, sostenla y usa el álbum del menú del juego.
page-completion = Consigue todas las cartas para ganar { $gains }.
page-completion-paid = Ya has ganado su recompensa: { $gains }.
page-finished = Has completado { $set } y has ganado { $gains }.
page-buy-for = Comprar por { $price }
page-get-free = Conseguir gratis
page-no-offers = Ahora no hay ofertas.
page-earn = Gana jugando
page-task = Tarea
page-chance = Prob.
page-trades = Intercambios
page-no-trades = No tienes intercambios abiertos.
page-trade-with = Intercambio con { $name }
page-trade-from = Oferta de { $name }
page-trade-for = Tu oferta a { $name }
page-trade-to = Ofrecer un intercambio a
page-trade-pick = Elegir cartas
page-trade-you-give = Das
page-trade-you-get = Recibes
page-trade-nothing = Nada
page-trade-no-cards = Este álbum no tiene esas cartas.
page-trade-more = Elige una expansión arriba para ver el resto ({ $count }).
page-trade-new-to-them = Le falta
page-trade-new-to-you = Te falta
page-trade-impossible = Una de estas cartas no está ahora en su álbum.
page-trade-accept = Aceptar
page-trade-decline = Rechazar
page-trade-cancel = Cancelar la oferta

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
page-fact-price-of = Precio de { $count }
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
page-fact-limit = { $name }: límite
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
page-fact-only-in = { $rarity }, solo en { $wrappers }
page-fact-sheet = Pliego { $name }
page-fact-repeats = puede repetirse
page-fact-no-repeats = sin repeticiones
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
script-got = Has recibido { $gifts }.
script-trade-send = Ofrecérselo a { $name }
script-trade-confirm = Enviar la oferta
script-trade-nothing = Nada
script-pull-again = Tirar otra vez ×{ $count } por { $price }
script-pull-again-label = Tirar otra vez ×{ $count } por { $price } en { $name }
script-open-another = Abrir otro
script-open-another-label = Abrir otro sobre de { $name }
script-terms-changed = El precio o las probabilidades han cambiado
script-order-choose = Elegir { $name }
script-chosen = Has elegido { $name }.
script-change-choice = ¿Cambiar tu elección?
script-change-choice-about = Puedes perder tu progreso hacia { $name }.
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

## What players read in the game: the chat menu, the show, items and the data pack's notices.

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
chat-shop = Tienda
chat-earn = Ganar
chat-binder = Álbum
chat-trades = Intercambios
chat-opens-in = abre en { $time }
chat-binder-count = { $owned }/{ $total } conseguidas, { $held } en el álbum
chat-cards = Cartas
chat-missing = Faltan
chat-sell = Vender 1: { $price }
chat-sell-duplicates = Vender repetidas ({ $count }): { $price }
chat-craft = Crear: { $price }
chat-put-back = Guardar la carta de mi mano
chat-put-back-how = Sostén una carta sacada de un álbum y vuelve a intentarlo.
chat-put-back-done = { $card } está en tu álbum.
chat-got = Has recibido { $gains }.
chat-earned = { $what }: ¡has ganado { $gains }!
chat-finished = ¡Has completado { $set } y has ganado { $gains }!
chat-trade-new = Nuevo intercambio
chat-trade-with = Intercambio con { $name }
chat-trade-who = Jugadores conectados
chat-trade-you-give = Das:
chat-trade-you-get = Recibes:
chat-trade-nothing = nada
chat-trade-add = Añadir
chat-trade-send = Enviar la oferta
chat-trade-clear = Empezar de nuevo
chat-trade-accept = Aceptar
chat-trade-decline = Rechazar
chat-trade-cancel = Cancelar
chat-trade-sent = Tu oferta a { $name } sigue abierta durante { $time }.
chat-trade-offered = { $name } te ofrece un intercambio.
chat-trade-made = Has hecho un intercambio con { $name }.
chat-trade-closed = El intercambio se ha anulado.

## Banners

chat-ends-in = termina en { $time }
chat-starts-in = en { $wait }, durante { $length }
chat-pull-one = Tirar: { $price }
chat-pull-many = Tirar ×{ $count }: { $price }
chat-rates = Probabilidades
chat-choose = Elegir
chat-details = Detalles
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
chat-show-titles = Solo títulos
chat-show-is-titles = Las recompensas ahora se muestran como títulos.
chat-settings = Ajustes
chat-settings-show = Recompensas
chat-settings-menus = Menús
chat-menus-on-screen = En pantalla
chat-menus-in-chat = En el chat
chat-menus-are-on-screen = Los menús ahora se abren en pantalla.
chat-menus-are-in-chat = Los menús ahora se abren en el chat.
chat-banner-closed = no disponible ahora
chat-stand-empty = Ahora no hay ningún banner aquí
chat-stand-click = Haz clic para abrir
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
chat-chosen = Has elegido { $choice }.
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
pack-show-hint = Clic para girar una carta · Agáchate para saltar

## Items and the resource pack

pack-item-booster = Sobre de { $set }
pack-item-booster-hint = Clic derecho para abrir
pack-item-currency-hint = Clic derecho para añadir a tu cartera
pack-description = Cartas y sobres

lettering-booster = Sobre de cartas
lettering-card = Carta
lettering-energy = Energía
lettering-evolves-from = Evoluciona de { $name }
lettering-hp = PS
lettering-limited = Banner limitado
lettering-of-type = { $kind } { $name }
lettering-permanent = Siempre abierto
lettering-pokedex = Pokédex
lettering-pokemon = Pokémon
lettering-rate-up = Más probables: { $names }
lettering-trainer = Entrenador
lettering-type = Tipo
