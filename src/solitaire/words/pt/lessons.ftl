lesson-first-moves = Primeiras jogadas
    .moral = Essas são as primeiras jogadas. Na partida, o botão Dica mostra uma boa sempre que você pedir.
lesson-loses = Daqui em diante, não dá para vencer esta partida.

lesson-rule-alternate = Empilhe em ordem decrescente, vermelha sobre preta e preta sobre vermelha.
lesson-rule-in-suit = Empilhe em ordem decrescente, no mesmo naipe.
lesson-rule-any-suit = Empilhe em ordem decrescente, em qualquer naipe.
lesson-rule-groups = Qualquer carta aberta pode se mover, com todas as que estão sobre ela.
lesson-rule-runs = Uma sequência se move em bloco.
lesson-rule-suited-runs = As cartas só se movem juntas se forem do mesmo naipe.
lesson-rule-whole-suits = Um naipe sai da mesa quando vai do rei ao ás.
lesson-rule-home = Para vencer, mande cada naipe para a base, do ás para cima.
lesson-rule-any-base = Aqui, cada naipe vai para a base a partir do valor que foi posto lá no início.
lesson-rule-kings = Só um rei pode ocupar uma coluna vazia.
lesson-rule-cells = Cada célula guarda uma carta qualquer.
lesson-rule-reserve = A reserva mostra uma carta de cada vez.
lesson-rule-draw = O monte tem mais cartas.
lesson-rule-waste = A carta que você comprou pode ser jogada.
lesson-rule-deal = Quando ficar sem jogadas, distribua mais cartas.
lesson-rule-climb = Limpe a mesa jogando um valor acima ou abaixo.
lesson-rule-pairs = Desmonte a pirâmide com pares que somam 13.
lesson-rule-lone-kings = Um rei vale 13 sozinho.

lesson-build = Ponha { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
lesson-pair = Junte { CARD($card, form: "the") } com { CARD($onto, form: "the") }.
lesson-play = Jogue { CARD($card, form: "the") }.
lesson-send-home = Mande { CARD($card, form: "the") } para a base.
lesson-tap-stock = Toque no monte.
lesson-draw = Toque em Comprar.
lesson-turn = Vire uma carta oculta.
lesson-uncover = Libere { CARD($card, form: "the") }.
lesson-uncover-no-cell = Libere { CARD($card, form: "the") } sem ocupar uma célula.
lesson-join = Leve { CARD($card, form: "the") } para o próprio naipe.
lesson-complete = Complete um naipe.
lesson-longer-run = Duas cartas servem. Jogue a que começa a sequência mais longa.
lesson-two-fit = Duas cartas vão sobre { CARD($onto, form: "the") }. Mova a melhor.

lesson-left = Assim { CARD($card, form: "the") } fica onde estava.
lesson-left-apart = Assim { CARD($card, form: "the") } e { CARD($onto, form: "the") } não se juntam.
lesson-left-out = Assim { CARD($card, form: "the") } fica na mesa.
lesson-left-stock = Isso também vale. Por enquanto, experimente o monte.
lesson-left-covered = Assim { CARD($card, form: "the") } continua cobert{ CARD($card, form: "ending") }.
lesson-left-in-cell = Assim { CARD($card, form: "the") } fica na célula.
lesson-left-no-gap = Assim você fica sem coluna vazia.
lesson-left-hidden =
    { $count ->
        [one] Assim { CARD($card, form: "the") } fica sobre uma carta oculta.
       *[other] Assim { CARD($card, form: "the") } fica sobre { $count } cartas ocultas.
    }

lesson-taken-hidden =
    { $count ->
        [one] Agora { CARD($onto, form: "the") } está ocupad{ CARD($onto, form: "ending") }, e { CARD($card, form: "the") } fica sobre uma carta oculta.
       *[other] Agora { CARD($onto, form: "the") } está ocupad{ CARD($onto, form: "ending") }, e { CARD($card, form: "the") } fica sobre { $count } cartas ocultas.
    }
lesson-taken-covered = Agora { CARD($onto, form: "the") } está ocupad{ CARD($onto, form: "ending") }, e { CARD($card, form: "the") } continua cobrindo { CARD($other, form: "the") }.
lesson-turned = Isso vira uma carta oculta.
lesson-cost-a-cell =
    Isso libera a carta, mas ocupa uma célula. { $count ->
        [0] Não resta nenhuma.
        [one] Resta { $count }.
       *[other] Restam { $count }.
    }
lesson-mixed = { CAP(CARD($card, form: "the")) } e { CARD($other, form: "the") } são de naipes diferentes, então não se movem em bloco.
lesson-run-goes = { CAP(CARD($card, form: "the")) } começa uma sequência de { $count }.
lesson-run-ends = Nada vai sobre { CARD($card, form: "the") }, então essa sequência para em { $count }.
lesson-go-on = Duas cartas servem. Jogue a que deixa a sequência continuar.
lesson-dead-end = Nada vai sobre { CARD($card, form: "the") }, e não há monte, então a partida acabou.
lesson-partner-gone = Sem { CARD($onto, form: "the") }, { CARD($card, form: "the") } fica sem par e continua cobrindo { CARD($other, form: "the") }.

lesson-first-minute = O primeiro minuto
    .moral = O jogo é só isso: vire todas as cartas e mande todas para as bases.
lesson-first-minute-idea = Toque ou arraste as cartas para empilhar em ordem decrescente, alternando vermelhas e pretas.
lesson-turn-first = Primeiro, vire uma carta
    .moral = Se puder escolher, faça a jogada que vira uma carta oculta.
lesson-turn-first-idea = São as cartas ocultas que separam você da vitória.
lesson-deepest = Primeiro, a pilha maior
    .moral = Quando duas jogadas viram uma carta, escolha a coluna com mais cartas ocultas.
lesson-deepest-idea = Conte as cartas ocultas.
lesson-deeper = Essa coluna escondia { $count } cartas, e a outra, só { $fewer }.
lesson-which-king = Qual rei?
    .moral = Dê a coluna vazia ao rei que cobre cartas ocultas.
lesson-two-kings = Dois reis querem a coluna vazia. Mova o melhor.
lesson-column-taken =
    { $count ->
        [one] Agora a coluna está ocupada, e { CARD($card, form: "the") } fica sobre uma carta oculta.
       *[other] Agora a coluna está ocupada, e { CARD($card, form: "the") } fica sobre { $count } cartas ocultas.
    }
lesson-hold-back = Quando segurar uma carta
    .moral = Com passadas de sobra, deixe a carta no descarte até que outra precise dela.
lesson-hold-back-idea = As cartas do descarte vão passar de novo.
lesson-play-or-draw = { CAP(CARD($card, form: "the")) } vai sobre { CARD($onto, form: "the") }. Jogar ou comprar?
lesson-twin-blocked = Aí aparece { CARD($card, form: "the") }, e { CARD($other, form: "the") } já tomou o lugar d{ CARD($card, form: "pronoun") }.
lesson-twin-fits = Aí aparece { CARD($card, form: "the") }, e o lugar d{ CARD($card, form: "pronoun") } ainda está livre.
lesson-take-back = De volta da base
    .moral = Uma carta que foi para a base cedo demais pode voltar para receber outra.
lesson-take-back-idea = Uma carta pode voltar da base.
lesson-make-a-place = Abra lugar para { CARD($card, form: "the") }.
lesson-one-pass = Quando só há uma passada
    .moral = Com passadas limitadas, não deixe passar uma carta de que outra precisa.
lesson-one-pass-idea = Nesta partida, só há uma passada pelo monte.
lesson-buried-for-good = Agora { CARD($card, form: "the") } está enterrad{ CARD($card, form: "ending") }, e não há segunda passada.
lesson-recycle = Antes de reciclar
    .moral = Com passadas limitadas, jogue tudo o que puder antes de reciclar.
lesson-recycle-idea = O monte está vazio, e resta uma reciclagem.
lesson-best-move = Encontre a melhor jogada.
lesson-recycle-spent = Isso gasta a última reciclagem, e agora faltam { $count } compras para sair { CARD($card, form: "the") }.
lesson-frees-next = Isso libera { CARD($card, form: "the") }, que também dá para jogar.

lesson-dig = Desenterre a próxima carta
    .moral = Trabalhe nas colunas em que uma carta que pode ir para a base está perto do topo.
lesson-dig-idea = Procure uma carta que possa ir para a base.
lesson-freed = Isso libera { CARD($card, form: "the") } para ir para a base.
lesson-cells = Mantenha as células livres
    .moral = Esvazie uma célula sempre que puder e, antes de ocupar outra, saiba como vai esvaziá-la.
lesson-cells-idea = Cada célula ocupada encurta as sequências que você pode mover.
lesson-cell-back = Assim você recupera uma célula.
lesson-taken-cell = Agora { CARD($onto, form: "the") } está ocupad{ CARD($onto, form: "ending") }, e { CARD($card, form: "the") } fica na célula.
lesson-last-cell = Use a última célula de modo a recuperar uma logo em seguida.
lesson-cells-full = Agora todas as células estão ocupadas, e nenhuma carta pode sair delas.
lesson-empty-column = Quanto vale uma coluna vazia
    .moral = Tente esvaziar uma coluna. Ela guarda uma sequência inteira e dobra o tamanho de cada jogada.
lesson-empty-column-idea = Uma coluna vazia dobra o número de cartas que você pode mover.
lesson-run-moves = Com uma coluna vazia, essas { $count } cartas se movem de uma vez.
lesson-run-too-long = Sem coluna vazia, a sequência a partir { CARD($card, form: "de") } é longa demais para ir sobre { CARD($onto, form: "the") }.
lesson-not-yet-home = Para a base, ainda não
    .moral = Não adiante demais um naipe enquanto cartas menores ainda precisam dele.
lesson-better-than-home = { CAP(CARD($card, form: "the")) } pode ir para a base. Encontre uma jogada melhor.
lesson-home-too-soon = Com { CARD($onto, form: "the") } na base, { CARD($card, form: "the") } não tem como sair da célula.

lesson-in-suit = Empilhe no mesmo naipe
    .moral = Sempre que puder, empilhe no mesmo naipe, para que as sequências ainda possam se mover.
lesson-two-places = { CAP(CARD($card, form: "the")) } cabe em dois lugares. Escolha um.
lesson-move-as-one = As cartas seguem em bloco, e uma carta oculta é virada.
lesson-pinned = { CAP(CARD($card, form: "the")) } é de outro naipe, então { CARD($other, form: "the") } agora está pres{ CARD($other, form: "ending") } sobre cartas ocultas.
lesson-deal-last = Arrume antes de distribuir
    .moral = Antes de distribuir, junte todas as cartas do mesmo naipe que puder.
lesson-deal-last-idea = A distribuição cobre todas as colunas.
lesson-before-deal = Há algo a fazer antes de distribuir?
lesson-joined = Isso junta { CARD($card, form: "the") } ao próprio naipe.
lesson-dealt-apart = A distribuição enterra { CARD($card, form: "the") } e { CARD($onto, form: "the") } antes que você junte as duas cartas.
lesson-whole-runs = Mantenha as sequências inteiras
    .moral = Preencha a coluna com uma carta solta ou uma sequência inteira, e não com parte de uma.
lesson-whole-runs-idea = Não dá para distribuir com uma coluna vazia.
lesson-fill = Preencha a coluna sem prejudicar suas sequências.
lesson-runs-whole = Todas as sequências continuam inteiras, e você pode distribuir.
lesson-parted = Isso separa { CARD($card, form: "the") } { CARD($onto, form: "de") }, e a distribuição enterra as duas cartas.
lesson-left-gap = Ainda há uma coluna vazia, então não dá para distribuir.

lesson-rule-free-tiles = Uma peça está livre se não há nada em cima dela e um dos lados está aberto.
lesson-match = Junte estas duas.
lesson-left-tiles = Esse par também vale. Por enquanto, junte as duas marcadas.
lesson-three-free = Três peças iguais à marcada estão livres. Junte duas delas de modo a liberá-la.
lesson-still-blocked = Assim a peça marcada continua bloqueada.

lesson-rule-jump = Um pino salta sobre o vizinho e o captura.
lesson-jump = Salte para o centro.
lesson-left-peg = Esse salto também vale. Por enquanto, salte com o pino marcado.
lesson-rule-one-peg = Você vence quando resta um só pino.
lesson-find-jump = Encontre o salto que leva a isso.
lesson-stranded = Assim ficam { $count } pinos isolados, sem nenhum salto.

lesson-rule-call = O dois é a menor carta, e o ás, a maior.
lesson-rule-gone = Uma carta que já saiu não sai de novo.
lesson-call = É mais provável que a próxima carta seja maior ou menor que { CARD($card, form: "the") }?
lesson-odds = Das cartas que restavam, { $higher } eram maiores e { $lower }, menores.

lesson-rule-pass = A mão começa com o passe de cartas.
lesson-pass = Escolha estas três cartas e passe-as.
lesson-left-pass = Vale passar quaisquer três. Por enquanto, passe as marcadas.
lesson-rule-trick = Siga o naipe. A carta mais alta leva a vaza.
lesson-duck = Pontos são ruins, então não leve esta.
lesson-took-points = Assim você leva a vaza, com { $count } pontos.
lesson-rule-void = Se não puder seguir o naipe, jogue qualquer carta.
lesson-shed = Livre-se da que custa mais caro.
lesson-kept-queen = Assim você fica com { CARD($card, form: "the") }, que vale 13.

lesson-rule-melds = Uma combinação tem três ou mais cartas do mesmo valor, ou seguidas no mesmo naipe.
lesson-take = Pegue { CARD($card, form: "the") }, se { CARD($card, form: "pronoun") } formar uma.
lesson-left-meld = Assim você abre mão { CARD($card, form: "de") }, que formaria uma combinação.
lesson-rule-deadwood = As cartas fora das combinações são a sobra, e contam contra você.
lesson-discard = Descarte de modo a deixar a menor sobra.
lesson-more-deadwood = Sem { CARD($card, form: "the") }, sua sobra seria menor: { $count }.
lesson-rule-knock = Com sobra de 10 ou menos, você pode bater, o que encerra a mão.
lesson-knock = Escolha { CARD($card, form: "the") } e bata.
lesson-no-knock = A mão continua, mas você podia ter batido com { $count }.

lesson-rule-match = Siga o naipe ou o valor da carta do topo.
lesson-rule-eights = Um oito vai sobre qualquer carta.
lesson-sure-out = Jogue de modo a garantir que sua última carta sirva.
lesson-may-not-fit = Assim você fica com { CARD($card, form: "the") }, que pode não servir.
