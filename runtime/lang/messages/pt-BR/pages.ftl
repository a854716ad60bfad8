### The words of the web app's pages and scripts. This Brazilian Portuguese text is model-translated.

## The frame around every page

page-skip-to-main = Ir para o conteúdo
page-sections = Seções
page-tab-packs = Pacotes
page-tab-banners = Banners
page-tab-upcoming = Em breve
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
script-pull-again = Girar de novo ×{ $count } por { $price }
script-pull-again-label = Girar de novo ×{ $count } por { $price } em { $name }
script-open-another = Abrir outro
script-open-another-label = Abrir outro pacote de { $name }
script-terms-changed = O preço ou as chances mudaram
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
