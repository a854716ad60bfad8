### Pullsmith's messages in Brazilian Portuguese. They are model-translated.

## The language itself

language-name = Português (Brasil)
list-separator = { ", " }

## Numbers and time

number-percent = { $number }%
number-one-in = 1 em { $number }
time-utc = { $time } UTC
duration-days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }
duration-hours =
    { $count ->
        [0] { $count } horas
        [one] { $count } hora
       *[other] { $count } horas
    }
duration-minutes =
    { $count ->
        [0] { $count } minutos
        [one] { $count } minuto
       *[other] { $count } minutos
    }
duration-seconds =
    { $count ->
        [0] { $count } segundos
        [one] { $count } segundo
       *[other] { $count } segundos
    }
duration-pair = { $first } e { $second }

## Amounts

amount-currency = { $count } { $name }
amount-packs =
    { $count ->
        [0] { $count } pacotes de { $set }
        [one] { $count } pacote de { $set }
       *[other] { $count } pacotes de { $set }
    }
amount-pack-name =
    { $count ->
        [0] Pacotes de { $set }
        [one] Pacote de { $set }
       *[other] Pacotes de { $set }
    }
amount-several = { $name } ×{ $count }

## Prizes

prize-shiny = { $name } brilhante
prize-mark-shiny = Brilhante
prize-mark-holo = Holo
prize-card = { $name } ({ $set } { $number })
prize-holo-card = { $name }, holo ({ $set } { $number })
prize-unknown-card = Carta
prize-as-items = { $goods } como itens

## Receipts

receipt-pull =
    { $count ->
        [0] { $count } giros
        [one] { $count } giro
       *[other] { $count } giros
    }
receipt-open =
    { $count ->
        [0] { $count } pacotes abertos
        [one] { $count } pacote aberto
       *[other] { $count } pacotes abertos
    }
receipt-buy = Compra
receipt-claim = Presente diário
receipt-starter = Presente de boas-vindas
receipt-grant = Recebido
receipt-refund = Reembolso do recibo { $receipt }
receipt-correction = Correção
receipt-merge = Unido a { $name }
receipt-by-command-line = linha de comando
receipt-by-admin-token = um token de administração
receipt-by-grant-token = um serviço de presentes
receipt-take = Retirado como itens
receipt-redeem = Item resgatado
receipt-kind-pull = Giros
receipt-kind-open = Pacotes abertos
receipt-kind-buy = Compras
receipt-kind-claim = Presentes diários
receipt-kind-grant = Recebidos
receipt-kind-refund = Reembolsos
receipt-kind-correction = Correções
receipt-kind-take = Retirados como itens
receipt-kind-redeem = Itens resgatados
receipt-kind-starter = Presente de boas-vindas
receipt-kind-merge = Nomes unidos

## Pity

pity-next = Garantido no próximo giro
pity-next-or-better = Isto ou melhor no próximo giro
pity-within =
    { $count ->
        [0] Em até { $count } giros
        [one] Em até { $count } giro
       *[other] Em até { $count } giros
    }
pity-within-or-better =
    { $count ->
        [0] Isto ou melhor em até { $count } giros
        [one] Isto ou melhor em até { $count } giro
       *[other] Isto ou melhor em até { $count } giros
    }
pity-since = Giros desde o último
pity-since-or-better = Giros desde isto ou melhor
pity-rising = { $outlook }, e a chance está subindo
pity-guarantee = Destaque garantido
pity-set = A garantia dos banners “{ $group }” passa a ser: { $standings }
pity-standing = { $tier } { $pulls }
pity-standing-guaranteed = { $tier } { $pulls }, destaque garantido

## Odds

odds-exact = Estas chances são exatas: vêm do mesmo código que faz os sorteios.
odds-exact-under-conditions = Estas chances são exatas nas condições abaixo.
odds-estimated = Estas chances são estimativas: há casos demais para contar.
odds-with-rule = { $note } Elas incluem a regra “{ $rule }”.
odds-reads-clock-packs = A regra depende do horário, então estas chances só valem para os pacotes de um minuto específico.
odds-reads-clock-pulls = A regra depende do horário, então estas chances só valem para os giros de um minuto específico.
odds-reads-state-packs = A regra lembra os pacotes anteriores do jogador. O longo prazo é uma média, e um pacote específico pode ter outras chances.
odds-reads-state-pulls = A regra lembra os giros anteriores do jogador. A chance sem garantia é a do primeiro giro de um jogador novo. Os giros seguintes podem ter outras chances.
odds-reads-clock-and-state = O longo prazo não conta o que a regra volta a dar com o tempo, por exemplo uma vez por dia.
odds-reads-collection = A regra olha o que o jogador possui. O longo prazo é o de quem não possui nada.

## Refusals and errors

refusal-cannot-pay = Você precisa de { $needed }, mas tem { $held }.
refusal-too-few-in-wrapper = Você precisa de { $needed } com essa embalagem, mas tem { $held }.
refusal-wallet-full = Sua carteira não comporta mais de { $limit }.
refusal-not-for-sale = Os pacotes de { $set } não estão à venda.
refusal-empty-set = A coleção { $set } está sem cartas no momento.
refusal-banner-closed = O banner { $banner } foi encerrado, então nada foi cobrado.
refusal-no-daily-claim = Não há presente diário.
refusal-already-claimed = Você já resgatou o presente de hoje.
refusal-never-joined = Entre no jogo uma vez antes de retirar itens.
refusal-terms-changed = O preço ou as chances mudaram, então nada foi cobrado.
error-not-found = Isso não está mais disponível.
error-invalid = Esse pedido não é possível, então nada foi cobrado.
error-key-reused = Esse pedido foi confundido com um anterior. Tente de novo.
error-plugin = Uma regra deste servidor falhou, então nada foi cobrado. Avise a equipe.
error-unavailable = O servidor está ocupado ou fora do ar.
error-other = Não é possível fazer isso agora. Avise a equipe do servidor.

## Names. Where the content gives a name of its own, one of these is used only if its English is that name.

name-currency-wish =
    { $count ->
        [0] Desejos
        [one] Desejo
       *[other] Desejos
    }
name-currency-coin =
    { $count ->
        [0] Moedas
        [one] Moeda
       *[other] Moedas
    }
name-tier-legendary = Lendário
name-tier-ultra = Ultra
name-tier-epic = Épico
name-tier-rare = Raro
name-tier-uncommon = Incomum
name-tier-common = Comum
name-rarity-common = Comum
name-rarity-uncommon = Incomum
name-rarity-rare = Rara
name-rarity-rare_holo = Rara holo
name-group-limited = Limitados
name-group-permanent = Permanentes
name-form-alolan = { $name } de Alola
name-form-galarian = { $name } de Galar
name-form-hisuian = { $name } de Hisui
name-form-paldean = { $name } de Paldea
name-gender-male = Macho
name-gender-female = Fêmea
name-gender-genderless = Sem gênero
name-nature-adamant = Firme
name-nature-bashful = Acanhada
name-nature-bold = Ousada
name-nature-brave = Valente
name-nature-calm = Calma
name-nature-careful = Cuidadosa
name-nature-docile = Dócil
name-nature-gentle = Gentil
name-nature-hardy = Esforçada
name-nature-hasty = Apressada
name-nature-impish = Levada
name-nature-jolly = Alegre
name-nature-lax = Descuidada
name-nature-lonely = Solitária
name-nature-mild = Amável
name-nature-modest = Modesta
name-nature-naive = Ingênua
name-nature-naughty = Travessa
name-nature-quiet = Quieta
name-nature-quirky = Peculiar
name-nature-rash = Imprudente
name-nature-relaxed = Relaxada
name-nature-sassy = Atrevida
name-nature-serious = Séria
name-nature-timid = Tímida

## Names in the starter content

name-set-base1 = Coleção Básica
name-set-base2 = Selva
name-set-first_partners = Primeiros Parceiros
name-group-second_wind = Novo Fôlego
name-rule-evolution_line = Linha evolutiva
name-rule-happy_hour = Hora da sorte
name-rule-holo_pity = Garantia holo
name-rule-new_card = Carta nova
name-rule-no_repeat = Sem repetir
name-rule-streak_rescue = Fim do azar
name-item-beast_ball = Bola Criatura
name-item-dawn_stone = Pedra da Alvorada
name-item-dive_ball = Bola de Mergulho
name-item-dragon_scale = Escama de Dragão
name-item-dusk_ball = Bola do Crepúsculo
name-item-dusk_stone = Pedra do Crepúsculo
name-item-exp_candy_l = Doce de Exp. G
name-item-exp_candy_s = Doce de Exp. P
name-item-fire_stone = Pedra de Fogo
name-item-great_ball = Grande Bola
name-item-ice_stone = Pedra de Gelo
name-item-leaf_stone = Pedra de Folha
name-item-magnet = Ímã
name-item-metal_coat = Revestimento Metálico
name-item-moon_stone = Pedra da Lua
name-item-poke_ball = Poké Bola
name-item-rare_candy = Doce Raro
name-item-shiny_stone = Pedra Brilhante
name-item-sun_stone = Pedra Solar
name-item-thunder_stone = Pedra do Trovão
name-item-timer_ball = Bola Tempo
name-item-ultra_ball = Ultra Bola
name-banner-ancient_titans = Titãs Ancestrais
name-description-ancient_titans = As câmaras seladas se abriram.
name-banner-ember_crown = Coroa de Brasas
name-description-ember_crown = A primavera chega cedo à montanha.
name-banner-faraway_island = Ilha Distante
name-description-faraway_island = Algo pequeno brinca na grama alta.
name-banner-frozen_wings = Asas Congeladas
name-description-frozen_wings = Um vento frio sopra das Ilhas Espuma.
name-banner-jungle_secrets = Segredos da Selva
name-description-jungle_secrets = Os cipós se movem onde não há vento.
name-banner-land_and_sea = Terra e Mar
name-description-land_and_sea = A seca e o dilúvio disputam Hoenn.
name-banner-paradox_rift = Fenda Paradoxal
name-description-paradox_rift = O passado remoto e o futuro distante se encontram em Paldea.
name-banner-psychic_storm = Tempestade Psíquica
name-description-psychic_storm = Algo escapou do laboratório.
name-banner-second_wind = Novo Fôlego
name-description-second_wind = Perca o 50/50 vezes demais, e o próximo é seu.
name-banner-sky_pillar = Pilar Celeste
name-description-sky_pillar = Os dragões de Hoenn voam em círculos sobre as nuvens.
name-banner-slumbering_weald = Bosque Adormecido
name-description-slumbering_weald = Os heróis de Galar despertam na névoa.
name-banner-split_decision = Ruínas da Escolha
name-description-split_decision = Dois desenhos no chão da Tundra da Coroa.
name-banner-sun_and_moon = Sol e Lua
name-description-sun_and_moon = Duas flautas soam no altar.
name-banner-thunder_peak = Pico do Trovão
name-description-thunder_peak = A velha usina volta a zumbir.
name-banner-time_and_space = Tempo e Espaço
name-description-time_and_space = O Pilar da Lança se ergue entre dois mundos.
name-banner-tree_of_life = Árvore da Vida
name-description-tree_of_life = As florestas de Kalos estão floridas.
name-banner-truth_and_ideals = Verdade e Ideais
name-description-truth_and_ideals = Os dois dragões de Unova despertam.
name-banner-twin_towers = As Duas Torres
name-description-twin_towers = Os sinos tocam sobre Ecruteak.
name-banner-ultra_wormhole = Ultrafenda
name-description-ultra_wormhole = O céu de Alola rachou.
name-banner-wishing_well = Poço dos Desejos
name-description-wishing_well = Sempre aberto, e com um pouco de tudo.
