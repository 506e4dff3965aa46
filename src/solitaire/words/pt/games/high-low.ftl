high-low = Maior ou Menor
    .line = Um baralho, ás alto e sem desfazer
high-low-rules = Ás alto

high-low-deck = baralho
high-low-cards =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
high-low-card-up = a carta da vez
high-low-gone = cartas de valor { RANK($rank) } que já saíram
high-low-count = { $streak }
high-low-in-a-row = em sequência
high-low-button =
    { $call ->
        [lower] ▼ Menor
       *[higher] ▲ Maior
    }
high-low-won = Você acertou o baralho inteiro.
high-low-lost =
    { $higher ->
        [yes] { CAP(CARD($card, form: "the")) } era maior que { CARD($last, form: "the") }.
       *[no] { CAP(CARD($card, form: "the")) } era menor que { CARD($last, form: "the") }.
    }

high-low-call =
    { $call ->
        [lower] Dizer menor
       *[higher] Dizer maior
    }
high-low-turned =
    { $call ->
       *[right] { CAP(CARD($card)) }. Acertou. Série: { $streak }.
        [equal] { CAP(CARD($card)) }. Igual. Série: { $streak }.
        [wrong] { CAP(CARD($card)) }. Errou. Série: { $streak }.
    }
high-low-odds = Isso é seguro em { $safe } de { $left } casos ({ $percent }%): no baralho, há { $higher } acima, { $lower } abaixo e { $equal } de mesmo valor.

high-low-not-a-call = { $move } não é um palpite: escreva higher ou lower
high-low-make-a-call = Dê seu palpite para a próxima carta: Maior ou Menor
high-low-over = A série acabou
