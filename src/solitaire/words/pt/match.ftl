match-level = Adversários
    .choice =
        { $value ->
            [casual] Casual
           *[strong] Forte
            [expert] Mestre
        }
match-length = Duração da partida
    .choice = Até { $value }
match-strong = Forte
    .line = O computador conta as cartas que já viu
match-casual = Casual
    .line = O computador segue regras simples
match-expert = Mestre
    .line = O computador lê o seu jogo, pensa à frente e fica de olho no placar

# "Você" takes the third person, so a verb is the same for every seat.
seat =
    { $seat ->
       *[you] Você
        [west] Oeste
        [north] Norte
        [east] Leste
    }
    .whom =
        { $seat ->
            [you] você
           *[other] { SEAT($seat) }
        }

match-hand =
    { $seat ->
        [you] sua mão
       *[other] mão de { SEAT($seat) }
    }
match-stock = monte
match-discards = descarte
match-discards-title = Descarte
match-latest-first = Mais recentes primeiro
match-cards =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
match-seat-total = { SEAT($seat) }: { $total }
match-next-button = Próxima mão
match-goal =
    { $lowest ->
        [yes] A partida vai até { $goal }, e o menor total vence.
       *[no] A partida vai até { $goal }, e o maior total vence.
    }
match-won = { SEAT($seat) } venceu a partida com { $total }.

match-draw = Comprar do monte
match-play = Jogar { CARD($card, form: "the") }
match-plays = { SEAT($seat) } jogou { CARD($card, form: "the") }.
match-next = Distribuir a próxima mão
match-carries-on = Isso continua a partida.
match-hand-begins = Mão { $number }.
match-your-turn = Sua vez.
match-points = { SEAT($seat) } { $points }
match-totals = Totais: { $totals }.

match-stays-alive = Essa é sua melhor chance de continuar na partida.
match-may-win = Essa é sua melhor chance de vencer a partida nesta mão.

hand-review-too-soon = Uma mão só pode ser analisada depois que termina
hand-review-faultless = Você não cometeu nenhum erro claro.
hand-review-mistake = Erro: { $move }
hand-review-cost =
    { $points ->
        [0] Em média, isso custa { $points } pontos. Melhor: { $move }.
        [one] Em média, isso custa { $points } ponto. Melhor: { $move }.
       *[other] Em média, isso custa { $points } pontos. Melhor: { $move }.
    }
hand-review-luck =
    { $dealt ->
        [yes]
            { $good ->
               *[yes] Sorte na distribuição
                [no] Azar na distribuição
            }
       *[no]
            { $good ->
               *[yes] Sorte durante a mão
                [no] Azar durante a mão
            }
    }
hand-review-swing = Sua chance de vencer a partida passou de { $before }% para { $after }%.

match-over = A partida acabou
match-hand-over = Esta mão acabou: vá para a próxima
match-hand-not-over = Esta mão ainda não acabou
match-no-such-seat = { $move } não é uma jogada: não há adversário nesse lugar
match-out-of-turn =
    { $seat ->
        [you] É a sua vez
       *[other] É a vez de { SEAT($seat) }
    }
match-not-held = Você não tem { CARD($card, form: "the") }
