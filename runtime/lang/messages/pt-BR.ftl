### Pullsmith's messages in Brazilian Portuguese. They are model-translated.

## The language itself

language-name = Português (Brasil)
list-separator = { ", " }

## Numbers and time

number-percent = { $number }%
number-one-in = 1 em { $number }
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
amount-range = { $name } ×{ $least }–{ $most }
amount-free = Grátis
limit-day = { $count } por dia
limit-week = { $count } por semana
limit-run = { $count } a cada abertura
limit-ever = { $count } no total
limit-left = Limite: { $limit }, restantes: { $count }
limit-resets = Limite: { $limit }, mais em { $time }

## Prizes

prize-shiny = { $name } brilhante
prize-mark-shiny = Brilhante
prize-mark-holo = Holo
prize-mark-reverse = Holo reversa
prize-mark-regular = Normal
prize-card = { $name } ({ $set } { $number })
prize-holo-card = { $name }, holo ({ $set } { $number })
prize-reverse-card = { $name }, holo reversa ({ $set } { $number })
prize-rarity-holo = { $rarity }, holo
prize-rarity-reverse = { $rarity }, holo reversa
prize-unknown-card = Carta
prize-as-items = { $goods } como itens
prize-bundle = { $name } ({ $contents })
news-won = { $name } ganhou { $prize } em { $source }!
news-finished = { $name } completou { $set }!
news-traded = { $name } fez uma troca com { $other }.
news-bought = { $name } comprou { $offer }.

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
receipt-choose = Escolha: { $choice }
receipt-bonus = Bônus de { $rule }: { $bonus }.
receipt-claim = Presente diário
receipt-starter = Presente de boas-vindas
receipt-grant = Recebido
receipt-refund = Reembolso do recibo { $receipt }
receipt-correction = Correção
receipt-merge = Unido a { $name }
receipt-by-command-line = linha de comando
receipt-by-admin-token = um token de administração
receipt-by-grant-token = um serviço de presentes
receipt-by-staff = a equipe
receipt-reason-resent-item = Uma restauração do mundo pode ter trazido de volta um item já resgatado, então ele pode ser resgatado mais uma vez.
receipt-take = Retirado como itens
receipt-redeem = Item resgatado
receipt-stopped = Os giros pararam antes porque uma categoria ficou sem prêmios para você. Só os feitos foram cobrados.
receipt-earn = Ganho
receipt-earn-nothing = Sem prêmio
receipt-complete = Coleção completa
receipt-dust = Cartas vendidas
receipt-craft = Carta criada
receipt-trade = Troca
receipt-by-game = o jogo
receipt-kind-shop = Loja
receipt-kind-earn = Ganho jogando
receipt-kind-trade = Trocas
receipt-kind-dust = Cartas vendidas
receipt-kind-craft = Cartas criadas
receipt-kind-complete = Coleções completas
receipt-kind-pull = Giros
receipt-kind-open = Pacotes abertos
receipt-kind-buy = Compras
receipt-kind-choose = Escolhas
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
odds-with-rules = { $note } Elas incluem estas regras: { $rule }.
odds-reads-clock-packs = A regra depende do horário, então estas chances só valem para os pacotes de um minuto específico.
odds-reads-clock-pulls = A regra depende do horário, então estas chances só valem para os giros de um minuto específico.
odds-reads-state-packs = A regra lembra os pacotes anteriores do jogador. O longo prazo é uma média, e um pacote específico pode ter outras chances.
odds-reads-state-pulls = A regra lembra os giros anteriores do jogador. A chance sem garantia é a do primeiro giro de um jogador novo. Os giros seguintes podem ter outras chances.
odds-reads-clock-and-state = O longo prazo não conta o que a regra volta a dar com o tempo, por exemplo uma vez por dia.
odds-reads-collection = A regra olha o que o jogador possui. O longo prazo é o de quem não possui nada.
odds-reads-shared-state = A regra lê algo que todos os jogadores compartilham. Estas chances supõem que isso fica como está, mas qualquer um pode mudá-lo.
odds-reads-request = A regra olha quantos você pede de uma vez. Estas chances valem para a menor quantidade oferecida.
odds-follows-choice = A escolha do jogador muda estas chances. Elas seguem a sua escolha, se você fez uma.
odds-capped = Alguns prêmios têm um limite. Ao atingi-lo, o prêmio sai da sua lista e os outros da mesma categoria dividem a chance dele. Estes números só valem até lá.
odds-limit-reached = limite atingido
earn-capture = Capture um Pokémon
earn-capture-new = Capture uma espécie pela primeira vez
earn-level-any = Suba o nível de um Pokémon
earn-level = Leve um Pokémon ao nível { $level }
earn-dex = Adicione uma espécie à sua Pokédex
earn-dex-every = A cada { $count } espécies na sua Pokédex
earn-dex-share = Complete { $share } da sua Pokédex
earn-time = Jogue { $time } no total
earn-time-every = A cada { $time } de jogo
earn-advancement = Alcance o progresso “{ $name }”
earn-if-shiny = brilhante
earn-if-not-shiny = não brilhante
earn-if-level = nível { $level } ou mais
earn-if-species = somente { $names }
earn-unless-species = exceto { $names }
earn-if-dex = a partir de { $share } da Pokédex
earn-if-time = após { $time }
earn-once = uma vez
earn-cap = Pacotes que você pode ganhar por dia UTC: { $count }
event-capture = Captura de { $name }
event-level-up = { $name } chegou ao nível { $level }
event-dex = Pokédex em { $count }
event-play-time = { $time } de jogo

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
refusal-no-choice = Não há nada para escolher aqui agora.
refusal-limit-reached = O limite é { $limit }. Restantes: { $count }.
refusal-pool-empty = Restam poucos prêmios para você. Giros ainda possíveis: { $count }.
refusal-offer-closed = { $offer } não está à venda agora.
refusal-cannot-sell = { $card } não pode ser vendida.
refusal-cannot-craft = { $card } não pode ser criada.
refusal-no-duplicates = Você não tem essas repetidas para vender.
refusal-already-held = Você já tem { $card }.
refusal-nothing-earned = Isso não dá recompensa.
refusal-trading-off = Este servidor não tem trocas.
refusal-unknown-player = Ninguém aqui se chama { $name }.
refusal-own-trade = Você não pode trocar consigo.
refusal-too-many-trades = Você pode oferecer no máximo { $count } trocas. Cancele uma antes.
refusal-trade-done = Essa troca já foi feita.
refusal-trade-closed = Essa troca não está mais disponível.
refusal-card-gone = { $name } não tem mais { $card }.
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
name-currency-dust = Pó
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
name-rarity-reverse = Holo reversa
name-rarity-double_rare = Rara dupla
name-rarity-illustration_rare = Ilustração rara
name-rarity-ultra_rare = Ultrarrara
name-rarity-special_illustration_rare = Ilustração rara especial
name-rarity-hyper_rare = Hiper-rara
name-rarity-energy = Energia
name-type-grass = Grama
name-type-fire = Fogo
name-type-water = Água
name-type-lightning = Raios
name-type-psychic = Psíquico
name-type-fighting = Luta
name-type-darkness = Escuridão
name-type-metal = Metal
name-type-fairy = Fada
name-type-dragon = Dragão
name-type-colorless = Incolor
name-variant-god_pack = Pacote divino
name-variant-rare_pack = pacote raro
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

name-set-aurora = Céus de Aurora
name-set-base1 = Coleção Básica
name-set-base2 = Selva
name-set-first_partners = Primeiros Parceiros
name-group-second_wind = Novo Fôlego
name-group-three_birds = Três Aves
name-rule-evolution_line = Linha evolutiva
name-rule-happy_hour = Hora da sorte
name-rule-holo_pity = Garantia holo
name-rule-new_card = Carta nova
name-rule-no_repeat = Sem repetir
name-rule-streak_rescue = Fim do azar
name-rule-box = Caixa de prêmios
name-rule-chosen_target = Alvo escolhido
name-rule-daily_first = Primeiro do dia
name-rule-duplicate_bonus = Prêmio por repetidos
name-rule-multi_price = Preço por lote
name-rule-step_up = Por etapas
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
name-banner-three_birds = Três Aves
name-description-three_birds = Escolha uma. Se outra vier antes, a sua é a próxima.
name-banner-wishing_well = Poço dos Desejos
name-description-wishing_well = Sempre aberto, e com um pouco de tudo.
name-offer-welcome = Presente de Boas-Vindas
name-description-welcome = Três pacotes e dez giros, para começar.
name-offer-wishes = Punhado de Desejos
name-offer-weekly = Oferta da Semana

## The words of the web app's pages and scripts.

## The frame around every page

page-skip-to-main = Ir para o conteúdo
page-sections = Seções
page-tab-packs = Pacotes
page-tab-banners = Banners
page-tab-upcoming = Em breve
page-tab-shop = Loja
page-tab-binder = Fichário
page-tab-history = Histórico
page-tab-admin = Admin
page-sealed =
    { $count ->
        [one] fechado
       *[other] fechados
    }
page-wallet = Carteira
page-daily-gift = Presente
page-next-gift = Próximo presente em { $time }
page-account = Conta e configurações
page-signed-in-as = Sessão iniciada como
page-language = Idioma
page-language-automatic = Automático
page-animation = Animação
page-sound = Som
page-sign-out = Sair

## Words that several pages share

page-all = Tudo
page-and-more = e mais { $count }
page-pages = Páginas
page-page-of = Página { $number } de { $count }
page-previous = Anterior
page-next = Próxima
page-rarity = Raridade
page-rate-up = Chance maior

## Signing in

page-sign-in = Entrar
page-sign-in-needed = Entre para ver isto
page-needs-javascript = É preciso ter JavaScript para entrar.
page-already-signed-in = Você entrou como { $name }.
page-go-on-playing = Continuar jogando
page-sign-in-how = Não há senha. Peça seu link ao servidor do jogo, ou peça ao dono para executar:
page-your-name = SEU_NOME
page-sign-in-note = Um link funciona uma única vez, por dez minutos. As chances são públicas: { $packs } e { $banners }.
page-packs-link = pacotes
page-banners-link = banners
page-guest = Visitante

## The shelf of packs

page-packs-title = Pacotes de cartas
page-no-sets = Este servidor ainda não tem coleções.
page-sign-in-to-open = { $link } para abri-los.
page-sign-in-link = Entre
page-packs-sealed =
    { $count ->
        [one] Você tem { $count } fechado.
       *[other] Você tem { $count } fechados.
    }
page-no-packs-sealed = Você não tem nenhum fechado no momento.
page-pack-size =
    { $count ->
        [one] { $count } carta por pacote
       *[other] { $count } cartas por pacote
    }
page-pack-size-up-to =
    { $count ->
        [one] Até { $count } carta por pacote
       *[other] Até { $count } cartas por pacote
    }
page-odds = Chances
page-odds-of = Chances de { $name }
page-collected = { $owned } / { $count } obtidas
page-empty-set = Esta coleção ainda não tem cartas.
page-open = Abrir
page-open-one-of = Abrir um pacote de { $name }
page-open-many = Abrir { $count }
page-none-sealed = Nenhum fechado
page-none-sealed-or-sold = Nenhum fechado, e não está à venda
page-one-fewer = Um a menos de { $name }
page-one-more = Um a mais de { $name }
page-quantity = Quantidade de { $name }
page-price-per-pack = { $price } por pacote
page-sale-ends-in = A venda termina em { $time }
page-sale-opens-in = À venda em { $time }
page-not-for-sale = Não está à venda
page-withdrawn =
    { $count ->
        [one] { $name } não está disponível no momento. Seu pacote fechado fica guardado até ela voltar.
       *[other] { $name } não está disponível no momento. Seus { $count } pacotes fechados ficam guardados até ela voltar.
    }

## A set's odds

page-pack-odds = Chances do pacote
page-set-size =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
page-in-a-pack = Em um pacote
page-in-set = Cartas
page-per-pack = Por pacote
page-your-next = Seu próximo
page-given-card = Uma carta exata
page-slots = Posições
page-slots-of = Posições: { $name }
page-share-of-packs = { $share } dos pacotes
page-to-finish = Para completar a coleção
page-to-find-missing =
    { $count ->
        [one] Para conseguir a que falta
       *[other] Para conseguir as { $count } que faltam
    }
page-nothing-to-find = Não falta nenhuma carta que possa vir em um pacote.
page-unreachable =
    { $count ->
        [one] Fora da conta: { $count } que não vem em nenhum pacote.
       *[other] Fora da conta: { $count } que não vêm em nenhum pacote.
    }
page-every-card = Todas as cartas
page-card-number = Nº
page-card = Carta
page-best-wrapper = Melhor embalagem
page-wrapper-any = Qualquer
page-any-wrapper = Qualquer embalagem
page-wrappers = Embalagens
page-to-finish-master = Para completar um master set
page-master-note = Um master set tem todos os acabamentos de cada carta. A conta parte de um fichário vazio.
page-finish-cost = Isso custa cerca de { $amount } em média.
page-wrapper-note = Algumas cartas só vêm em certas embalagens. Cada pacote recebe uma ao acaso.
page-conditions = Quando estas chances valem
page-odds-as-of = Elas foram calculadas para { $time }.

## How long it takes to finish a set or to win a prize

page-wait-mean-packs = Pacotes em média
page-wait-mean-pulls = Giros em média
page-wait-half = Metade das vezes
page-wait-90 = 9 em cada 10
page-wait-99 = 99 em cada 100
page-wait-too-many-packs = São pacotes demais para calcular.
page-wait-too-many-pulls = São giros demais para calcular.

## Banners

page-no-banner = Nenhum banner está aberto
page-banner-opens-in = { $banner } abre em { $time }.
page-open-banners = Banners abertos
page-closed = Fechado
page-always-open = Permanente
page-limited = Limitado
page-event = Evento
page-ends-in = Termina em { $time }
page-opens-in = Abre em { $time }
page-featured = Em destaque
page-top-prizes = Melhores prêmios
page-your-pity = Sua garantia
page-pity-of-tier = Garantia: { $name }
page-pull = Girar ×{ $count }
page-sign-in-to-pull = Entre para girar
page-prizes-and-rates = Prêmios e chances
page-my-pulls = Meus giros
page-edit = Editar
page-upcoming-title = Próximos banners
page-upcoming-intro = O que abre em seguida, por ordem de data.
page-in-time = Em { $time }
page-starts-and-lasts = { $time }, por { $duration }
page-rates = Chances
page-rates-of = Chances de { $name }
page-nothing-scheduled = Ainda não há nada programado.

## A banner's odds

page-to-banner = Voltar ao banner
page-by-tier = Por categoria
page-price-per-pull = { $price } por giro
page-price-for-pulls = ×{ $count } por { $price }
page-usual-price = normalmente { $price }
page-rule-silent = Esta regra não pode mostrar seu estado agora.
page-choose = Escolher
page-wait-for = A espera por
page-wait-for-any = Qualquer prêmio principal
page-wait-show = Ver
page-wait-never = Não é possível consegui-lo neste momento.
page-wait-cost-at = Girando ×{ $count } por vez, isso custa cerca de { $amount } em média.
page-tier = Categoria
page-prize = Prêmio
page-base = Base
page-first-pull = Primeiro giro
page-overall = Geral
page-for-you-now = Para você
page-base-means = { $term }: a chance antes de qualquer garantia.
page-first-pull-means = { $term }: a chance no primeiro giro de um jogador novo, antes de qualquer garantia.
page-overall-means = { $term }: a proporção de todos os giros no longo prazo, com a garantia.
page-for-you-now-means = { $term }: a chance no seu próximo giro.
page-shiny-share = Um Pokémon brilhante sai em { $share } dos giros.
page-chart-prize = Chance de conseguir { $name }, conforme os giros
page-chart-featured = Chance de um destaque da categoria { $tier }, conforme os giros
page-chart-any = Chance de um prêmio da categoria { $tier }, conforme os giros
page-chart-label = A chance de já ter conseguido, conforme o número de giros
page-chart-own = Para você: { $reading }
page-chart-fresh = A partir do zero: { $reading }
page-copies = Cópias desejadas
page-pulls = Giros
page-rises-from = Aumenta a partir do giro { $count }.
page-certain-within =
    { $count ->
        [one] Garantido em { $count } giro.
       *[other] Garantido em até { $count } giros.
    }
page-or-better-within =
    { $count ->
        [one] Isto ou melhor em { $count } giro.
       *[other] Isto ou melhor em até { $count } giros.
    }
page-guarantee-means = Se não vier o destaque, o próximo desta categoria com certeza será ele.
page-repeated = Total dos prêmios repetidos

## The binder

page-binder-of = Fichário de { $name }
page-cards-owned = Você tem { $owned } das { $count } cartas.
page-complete = Completa
page-missing =
    { $count ->
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
page-all-sets = Todas as coleções
page-cards-shown = Cartas exibidas
page-show-all = Todas { $count }
page-show-owned = Tenho { $count }
page-show-missing = Faltam { $count }
page-card-missing = faltando
page-none-missing = Não falta nenhuma.
page-none-owned = Ainda não há cartas desta coleção.
page-held-of = { $held } agora · { $count } no total
page-sell-one = Vender uma por { $price }
page-sell-duplicates = Vender repetidas ({ $count }) por { $price }
page-craft = Criar por { $price }
page-take = Levar uma para o jogo
page-take-about = A carta levada vira um item. Para guardá-la, segure-a e use o fichário no menu do jogo.
page-completion = Junte todas as cartas para ganhar { $gains }.
page-completion-paid = Você já ganhou a recompensa: { $gains }.
page-finished = Você completou { $set } e ganhou { $gains }.
page-buy-for = Comprar por { $price }
page-get-free = Pegar grátis
page-no-offers = Não há ofertas agora.
page-earn = Ganhe jogando
page-task = Tarefa
page-chance = Chance
page-trades = Trocas
page-no-trades = Você não tem trocas abertas.
page-trade-with = Troca com { $name }
page-trade-from = Oferta de { $name }
page-trade-for = Sua oferta para { $name }
page-trade-to = Oferecer uma troca a
page-trade-pick = Escolher cartas
page-trade-you-give = Você dá
page-trade-you-get = Você recebe
page-trade-nothing = Nada
page-trade-no-cards = Este fichário não tem essas cartas.
page-trade-more = Escolha uma coleção acima para ver o resto ({ $count }).
page-trade-new-to-them = Falta ao outro
page-trade-new-to-you = Falta a você
page-trade-impossible = Uma dessas cartas não está no fichário agora.
page-trade-accept = Aceitar
page-trade-decline = Recusar
page-trade-cancel = Cancelar a oferta

## History and receipts

page-export = Exportar CSV
page-pity-of-group = Garantia: banners “{ $name }”
page-kind = Tipo
page-banner-or-set = Banner ou coleção
page-sets = Coleções
page-filter = Filtrar
page-refunded = Reembolsado
page-no-match = Nada corresponde a estes filtros.
page-no-history = Nada ainda. Seus pacotes e giros aparecerão aqui.
page-newest = Mais recentes
page-older = Anteriores
page-receipt = Recibo { $id }
page-watch-again = Ver de novo
page-was-refunded = Este recibo foi { $link }. O que ainda não tinha chegado ao jogo foi cancelado.
page-was-refunded-link = reembolsado
page-by = Por { $name }
page-by-because = Por { $name }: { $reason }
page-cancelled = Cancelado: { $names }
page-level = Nv. { $level }
page-shiny = Brilhante
page-stat-hp = PS
page-stat-attack = Atq
page-stat-defence = Def
page-stat-special-attack = AtE
page-stat-special-defence = DfE
page-stat-speed = Vel
page-won-item = Item
page-won-pack = Adicionado aos seus pacotes
page-won-currency = Adicionado à sua carteira
page-won-reward = Recompensa

## What has changed in a price or in the odds

page-changes-to = Mudanças em { $name }
page-change-what = O quê
page-change-before = Antes
page-change-now = Agora
page-change-absent = Não existia
page-change-removed = Removido
page-change-unlisted = Os detalhes de um prêmio ou de uma regra mudaram.
page-see-odds = Ver todas as chances
page-fact-price = Preço unitário
page-fact-price-of = Preço de { $count }
page-fact-any = Aleatório
page-fact-none = Nenhum
page-fact-yes = Sim
page-fact-no = Não
page-fact-range = De { $min } a { $max }
page-fact-level = { $name }: nível
page-fact-shiny-chance = { $name }: chance de brilhante
page-fact-perfect-ivs = { $name }: IVs perfeitos
page-fact-ivs = { $name }: IVs
page-fact-nature = { $name }: natureza
page-fact-ability = { $name }: habilidade
page-fact-gender = { $name }: gênero
page-fact-held-item = { $name }: item segurado
page-fact-limit = { $name }: limite
page-fact-chance = { $tier }: chance
page-fact-rising-chance = { $tier }: chance crescente
page-fact-rises = A partir do giro { $count }, em { $step }
page-fact-pity = { $tier }: garantia
page-fact-by-pull = Até o giro { $count }
page-fact-featured-share = { $tier }: proporção de destaques
page-fact-guarantee = { $tier }: destaque garantido após um erro
page-fact-pity-group = Garantia compartilhada com
page-fact-group-banners = Banners “{ $name }”
page-fact-share-of-tier = { $share } dos prêmios da categoria { $tier }
page-fact-share-of-featured = { $share } dos destaques da categoria { $tier }
page-fact-ordinary-pack = Pacote normal
page-fact-slot = { $name }, posição { $number }
page-fact-card = { $name } (nº { $number })
page-fact-only-in = { $rarity }, só em { $wrappers }
page-fact-sheet = Folha { $name }
page-fact-repeats = pode repetir
page-fact-no-repeats = sem repetições
page-fact-rule = Regra
page-fact-rule-altered = { $name }, alterada

## Error pages

page-error-title = Não deu certo
page-error-title-missing = Nada por aqui
page-error-title-forbidden = Acesso restrito
page-error-address = Este endereço tem um valor que não pode ser usado.
page-error-admins-only = Só a equipe deste servidor pode ver esta página.
page-error-missing = Não há nada neste endereço. A página pode ter sido renomeada ou removida.
page-error-host = Este servidor não atende por esse nome. O dono pode definir public_url em config/server.toml.
page-error-too-many-pages = Foram pedidas páginas demais de uma vez. Espere alguns segundos e recarregue esta.
page-error-internal = Algo deu errado no servidor. Avise a equipe.
page-error-outage = O servidor está ocupado ou fora do ar. Tente de novo em instantes.
page-error-not-shown = Não é possível mostrar isto agora.
page-back-to-start = Voltar ao início

## Requests that the web server refuses by itself

page-refused-signed-out = Sua sessão terminou. Peça um novo link.
page-refused-link = Este link já foi usado ou tem mais de dez minutos.
page-refused-stale-page = Você entrou de novo depois que esta página foi carregada, então recarregue-a.
page-refused-too-fast = Foi rápido demais; espere alguns segundos.
page-refused-other = O servidor não conseguiu fazer isso.

## Messages that scripts fill in. Only the plural category of $count can select a variant.

script-order-open =
    { $count ->
        [one] Abrir { $count } pacote de { $name }
       *[other] Abrir { $count } pacotes de { $name }
    }
script-order-buy =
    { $count ->
        [one] Comprar { $count } pacote de { $name } por { $price }
       *[other] Comprar { $count } pacotes de { $name } por { $price }
    }
script-order-pull = Girar ×{ $count } por { $price } em { $name }
script-order-claim = Receber o presente diário
script-buy = Comprar { $count }
script-bought =
    { $count ->
        [one] Você comprou { $count } pacote de { $name } por { $price }.
       *[other] Você comprou { $count } pacotes de { $name } por { $price }.
    }
script-lacking =
    { $count ->
        [one] Falta { $count } { $currency }.
       *[other] Faltam { $count } { $currency }.
    }
script-choose-quantity = Escolha de 1 a { $count }.
script-gift-received = Seu presente diário: { $gifts }.
script-got = Você recebeu { $gifts }.
script-trade-send = Oferecer isto a { $name }
script-trade-confirm = Enviar a oferta
script-trade-nothing = Nada
script-pull-again = Girar de novo ×{ $count } por { $price }
script-pull-again-label = Girar de novo ×{ $count } por { $price } em { $name }
script-open-another = Abrir outro
script-open-another-label = Abrir outro pacote de { $name }
script-terms-changed = O preço ou as chances mudaram
script-order-choose = Escolher { $name }
script-chosen = Você escolheu { $name }.
script-change-choice = Mudar sua escolha?
script-change-choice-about = Seu progresso rumo a { $name } pode ser perdido.
script-nothing-charged = Nada foi cobrado.
script-cancel = Cancelar
script-press-once = Nada foi enviado. Espere o botão acender e aperte uma vez.
script-unreachable = Não foi possível conectar ao servidor.
script-chart-reading = { $chance } até o giro { $count }

## What became of a request. $name is one of the `script-order-` messages.

script-waiting = { $name }: aguardando o servidor…
script-no-answer = { $name }: ainda sem resposta. Esta página continua verificando e não envia nada sozinha.
script-not-sent = { $name }: o pedido não chegou.
script-send-now = Enviar agora
script-send-now-label = Enviar agora: { $name }
script-forget = Descartar
script-outcome-unknown = { $name }: o resultado é desconhecido. { $reason }
script-reply-lost = { $name }: a resposta se perdeu. A página mostra a situação atual.
script-done = { $name }: concluído.
script-done-see-history = { $name }: concluído. O resultado está no seu histórico.

## The opening of a pack, and a pull

script-skip = Pular
script-close = Fechar
script-results = Resultados
script-please-wait = Aguarde
script-tear-tap = Toque para rasgar
script-tear-click = Clique ou aperte Espaço para rasgar
script-swipe-tap = Toque ou deslize
script-swipe-click = Clique, aperte Espaço ou deslize
script-go-on-tap = Toque para continuar
script-go-on-click = Clique ou aperte Espaço para continuar
script-cards-left =
    { $count ->
        [one] Resta { $count }
       *[other] Restam { $count }
    }
script-last-card = Última carta
script-pack-of = Pacote { $number } de { $count }
script-prize-of = { $number } de { $count }

## What players read in the game: the chat menu, the show, items and the data pack's notices.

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
chat-shop = Loja
chat-earn = Ganhar
chat-binder = Fichário
chat-trades = Trocas
chat-opens-in = abre em { $time }
chat-binder-count = { $owned }/{ $total } obtidas, { $held } no fichário
chat-cards = Cartas
chat-missing = Faltam
chat-sell = Vender 1: { $price }
chat-sell-duplicates = Vender repetidas ({ $count }): { $price }
chat-craft = Criar: { $price }
chat-put-back = Guardar a carta da minha mão
chat-put-back-how = Segure uma carta tirada de um fichário e tente de novo.
chat-put-back-done = { $card } está no seu fichário.
chat-got = Você recebeu { $gains }.
chat-earned = { $what }: você ganhou { $gains }!
chat-finished = Você completou { $set } e ganhou { $gains }!
chat-trade-new = Nova troca
chat-trade-with = Troca com { $name }
chat-trade-who = Jogadores on-line
chat-trade-you-give = Você dá:
chat-trade-you-get = Você recebe:
chat-trade-nothing = nada
chat-trade-add = Adicionar
chat-trade-send = Enviar a oferta
chat-trade-clear = Recomeçar
chat-trade-accept = Aceitar
chat-trade-decline = Recusar
chat-trade-cancel = Cancelar
chat-trade-sent = Sua oferta para { $name } vale por { $time }.
chat-trade-offered = { $name } oferece uma troca a você.
chat-trade-made = Você fez uma troca com { $name }.
chat-trade-closed = A troca foi cancelada.

## Banners

chat-ends-in = termina em { $time }
chat-starts-in = em { $wait }, por { $length }
chat-pull-one = Girar: { $price }
chat-pull-many = Girar ×{ $count }: { $price }
chat-rates = Chances
chat-choose = Escolher
chat-details = Detalhes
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
chat-show-titles = Só títulos
chat-show-is-titles = As recompensas agora aparecem como títulos.
chat-settings = Ajustes
chat-settings-show = Recompensas
chat-settings-menus = Exibição dos menus
chat-menus-on-screen = Em uma tela
chat-menus-in-chat = No chat
chat-menus-are-on-screen = Os menus agora abrem em uma tela.
chat-menus-are-in-chat = Os menus agora abrem no chat.
chat-banner-closed = fechado no momento
chat-stand-empty = Nenhum banner aqui no momento
chat-stand-click = Clique para abrir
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
chat-chosen = Você escolheu { $choice }.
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
pack-show-hint = Clique para virar uma carta · Agache-se para pular

## Items and the resource pack

pack-item-booster = Pacote de { $set }
pack-item-booster-hint = Clique com o botão direito para abrir
pack-item-currency-hint = Clique com o botão direito para guardar na carteira
pack-description = Cartas e pacotes

lettering-booster = Pacote de cartas
lettering-card = Carta
lettering-energy = Energia
lettering-evolves-from = Evolui de { $name }
lettering-hp = PS
lettering-limited = Banner limitado
lettering-of-type = { $kind } { $name }
lettering-permanent = Sempre aberto
lettering-pokedex = Pokédex
lettering-pokemon = Pokémon
lettering-rate-up = Chance maior: { $names }
lettering-trainer = Treinador
lettering-type = Tipo
