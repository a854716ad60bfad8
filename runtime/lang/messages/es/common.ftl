### Pullsmith's messages in Spanish. They are model-translated.

## The language itself

language-name = Español
list-separator = { ", " }

## Numbers and time

number-percent = { $number } %
number-one-in = 1 de cada { $number }
time-utc = { $time } UTC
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

## Prizes

prize-shiny = { $name } variocolor
prize-mark-shiny = Variocolor
prize-mark-holo = Holo
prize-card = { $name } ({ $set } { $number })
prize-holo-card = { $name }, holo ({ $set } { $number })
prize-unknown-card = Carta
prize-as-items = { $goods } como objetos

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
receipt-claim = Regalo diario
receipt-starter = Regalo de bienvenida
receipt-grant = Recibido
receipt-refund = Reembolso del recibo { $receipt }
receipt-correction = Corrección
receipt-merge = Unido con { $name }
receipt-by-command-line = la línea de comandos
receipt-by-admin-token = un token de administración
receipt-by-grant-token = un servicio de regalos
receipt-take = Retirado como objetos
receipt-redeem = Objeto canjeado
receipt-kind-pull = Tiradas
receipt-kind-open = Sobres abiertos
receipt-kind-buy = Compras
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
odds-reads-clock-packs = La regla depende de la hora, así que estas probabilidades solo valen para los sobres de un minuto concreto.
odds-reads-clock-pulls = La regla depende de la hora, así que estas probabilidades solo valen para las tiradas de un minuto concreto.
odds-reads-state-packs = La regla recuerda los sobres anteriores del jugador. El largo plazo es un promedio, y un sobre concreto puede tener otras probabilidades.
odds-reads-state-pulls = La regla recuerda las tiradas anteriores del jugador. La probabilidad sin garantía es la de la primera tirada de un jugador nuevo. Las siguientes pueden tener otras probabilidades.
odds-reads-clock-and-state = El largo plazo no cuenta lo que la regla vuelve a dar con el tiempo, por ejemplo una vez al día.
odds-reads-collection = La regla mira lo que tiene el jugador. El largo plazo es el de alguien que no tiene nada.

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

name-set-base1 = Set Base
name-set-base2 = Jungla
name-set-first_partners = Primeros Compañeros
name-group-second_wind = Segundo Aliento
name-rule-evolution_line = Línea evolutiva
name-rule-happy_hour = Hora feliz
name-rule-holo_pity = Garantía holo
name-rule-new_card = Carta nueva
name-rule-no_repeat = Sin repetir
name-rule-streak_rescue = Fin de la mala racha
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
name-banner-wishing_well = Pozo de los Deseos
name-description-wishing_well = Siempre abierto, y con un poco de todo.
