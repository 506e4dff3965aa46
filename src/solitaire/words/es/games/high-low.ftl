high-low = Mayor o menor
    .line = Una baraja, ases altos y sin deshacer
high-low-rules = Ases altos

high-low-deck = baraja
high-low-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
high-low-card-up = la carta de referencia
high-low-gone = { RANK($rank, form: "plural") } que ya salieron
high-low-count = { $streak }
high-low-in-a-row = de racha
high-low-button =
    { $call ->
        [lower] ▼ Menor
       *[higher] ▲ Mayor
    }
high-low-won = Acertaste toda la baraja.
high-low-lost =
    { $higher ->
        [yes] { CAP(CARD($card, form: "the")) } era mayor que { CARD($last, form: "the") }.
       *[no] { CAP(CARD($card, form: "the")) } era menor que { CARD($last, form: "the") }.
    }

high-low-call =
    { $call ->
        [lower] Apostar a menor
       *[higher] Apostar a mayor
    }
high-low-turned =
    { $call ->
       *[right] { CAP(CARD($card)) }. Acierto. Racha de { $streak }.
        [equal] { CAP(CARD($card)) }. Igual. Racha de { $streak }.
        [wrong] { CAP(CARD($card)) }. Fallo. Racha de { $streak }.
    }
high-low-odds = Así te salvas en { $safe } de { $left } casos ({ $percent }%). Quedan: { $higher } por encima, { $lower } por debajo y { $equal } del mismo valor.

high-low-not-a-call = { $move } no es una apuesta: escribe higher o lower
high-low-make-a-call = Apuesta por la siguiente carta: Mayor o Menor
high-low-over = Se acabó la racha
