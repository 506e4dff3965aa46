crazy-eights = Oito Maluco

eights-players = Jogadores
    .choice =
        { $value ->
           *[2] Dois
            [3] Três
            [4] Quatro
        }
eights-rules =
    { $level ->
        [casual] { $players } jogadores, casual
       *[strong] { $players } jogadores, forte
        [expert] { $players } jogadores, mestre
    }{ $drawing ->
        [choice] , compra livre
       *[other] { "" }
    }{ $actions ->
        [yes] , cartas de ação
       *[other] { "" }
    }
eights-drawing = Comprar
    .choice =
        { $value ->
           *[need] Se nada servir
            [choice] À vontade
        }
eights-rule-actions = Dois, damas e ases
    .choice =
        { $value ->
           *[no] Comuns
            [yes] Compra 2, pula, inverte
        }
eights-two-players = Dois jogadores
    .line = Sete cartas cada, contra um adversário forte
eights-three-players = Três jogadores
    .line = Cinco cartas cada, contra adversários casuais
eights-four-players = Quatro jogadores
    .line = Cinco cartas cada, contra adversários fortes
eights-expert = Mestre
    .line = Contra alguém que lê o seu jogo e pensa à frente

eights-suit =
    { $suit ->
        [c] ♣{ "\uFE0E" } Paus
        [d] ♦{ "\uFE0E" } Ouros
        [h] ♥{ "\uFE0E" } Copas
       *[s] ♠{ "\uFE0E" } Espadas
    }
eights-what-fits =
    { $rank ->
        [8] Jogue { SUIT($suit) } ou um oito
       *[other] Jogue { SUIT($suit) }, { RANK($rank, form: "a") } ou um oito
    }
eights-must-draw = Nada serve: compre do monte
eights-two-or-draw =
    { $may ->
        [yes] Jogue um dois ou compre { $count }
       *[no] Sem dois: compre { $count }
    }
eights-owed = Comprar { $count }
eights-way =
    { $left ->
       *[yes] ↻ Horário
        [no] ↺ Anti-horário
    }
eights-holds = soma { $points }
eights-went-out = bateu

eights-play = Jogar { CARD($card, form: "the") }, pedindo { SUIT($suit) }
eights-names = { SEAT($seat) } jogou { CARD($card, form: "the") } e pediu { SUIT($suit) }.
eights-you-draw = Você comprou { CARD($card, form: "the") }.
eights-draws =
    { $count ->
        [0] Não há mais nada para comprar.
        [1] { SEAT($seat) } comprou.
       *[other] { SEAT($seat) } comprou { $count }.
    }
eights-pay = Comprar { $count } do monte
eights-skipped = { SEAT($seat) } perdeu a vez.
eights-reversed = O sentido do jogo se inverteu.
eights-one-left = Resta uma carta.
eights-restocked = O descarte foi embaralhado e virou um novo monte.
eights-goes-out = { SEAT($seat) } bateu. As cartas que sobraram nas mãos somam { $points }.
eights-blocked = A mão travou. Quem tem a menor soma, { $least }, marca as diferenças: { $points }.

eights-must-play = Você só pode comprar quando não tem o que jogar
eights-no-stock = O monte está vazio, então você precisa jogar
eights-name-a-suit = Peça um naipe para o oito
eights-not-a-move = { $move } não é uma jogada: escreva draw, uma carta como 7h, ou 8h-s para um oito
eights-pick-a-card = Jogue uma carta da sua mão no descarte

eights-nothing-fits = Isso é tudo o que você pode fazer, já que nada na sua mão serve.
eights-last-card = Essa é a sua última carta, então vence a mão.
eights-only-card = Essa é a sua única carta que serve.
eights-next-lacks = Isso deixa { SUIT($suit) } no topo, naipe em que o próximo jogador já teve de comprar.
eights-saves-eight = Isso guarda seu oito para quando nada mais servir.
eights-keeps-suit = Isso deixa { SUIT($suit) } no topo, e você tem mais { $count } desse naipe.
eights-sheds =
    { $points ->
        [one] Isso livra você de { $points } ponto.
       *[other] Isso livra você de { $points } pontos.
    }
eights-passes-debt = Isso faz o próximo jogador comprar { $count }, a menos que tenha um dois.
eights-holds-up =
    { $two ->
        [yes] Isso faz o próximo jogador comprar duas cartas, a menos que tenha um dois.
       *[no] Isso faz o próximo jogador perder a vez.
    }
eights-spends-eight =
    { $count ->
        [one] Isso livra você de 50 pontos, agora que um adversário só tem { $count } carta.
       *[other] Isso livra você de 50 pontos, agora que um adversário só tem { $count } cartas.
    }
eights-turns-suit =
    { $count ->
        [0] Isso deixa { SUIT($suit) } no topo, e você já viu todas as cartas desse naipe.
        [one] Isso deixa { SUIT($suit) } no topo, com { $count } carta desse naipe ainda não vista.
       *[other] Isso deixa { SUIT($suit) } no topo, com { $count } cartas desse naipe ainda não vistas.
    }
eights-keeps-two = Isso guarda seu dois para uma dívida maior.
eights-draws-for-more = Isso guarda para depois as cartas que servem, e pode trazer um oito.

eights-odds =
    { $event ->
       *[out] Chance de vencer a mão
        [their-draw] Chance de o próximo jogador comprar
        [draw] Chance de comprar na sua próxima vez
        [caught] Chance de terminar com um oito na mão
        [their-out] Chance de o próximo jogador bater
    }: { $yours }% com a sua jogada e { $better }% com a melhor.
