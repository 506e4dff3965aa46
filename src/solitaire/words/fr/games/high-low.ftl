high-low = Plus ou moins
    .line = Un seul jeu, l’as est le plus fort, sans annulation
high-low-rules = As fort

high-low-deck = paquet
high-low-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
high-low-card-up = la carte à comparer
high-low-gone = cartes sorties, valeur { RANK($rank) }
high-low-count = { $streak }
high-low-in-a-row = d’affilée
high-low-button =
    { $call ->
        [lower] ▼ Moins
       *[higher] ▲ Plus
    }
high-low-won = Vous avez deviné tout le paquet.
high-low-lost =
    { $higher ->
        [yes] { CAP(CARD($card, form: "the")) } valait plus que { CARD($last, form: "the") }.
       *[no] { CAP(CARD($card, form: "the")) } valait moins que { CARD($last, form: "the") }.
    }

high-low-call =
    { $call ->
        [lower] Annoncer moins
       *[higher] Annoncer plus
    }
high-low-turned =
    { $call ->
       *[right] { CAP(CARD($card)) }. Juste. Série de { $streak }.
        [equal] { CAP(CARD($card)) }. Égalité. Série de { $streak }.
        [wrong] { CAP(CARD($card)) }. Raté. Série de { $streak }.
    }
high-low-odds = Cela passe { $safe } fois sur { $left } ({ $percent } %) : parmi les cartes restantes, { $higher } au-dessus, { $lower } au-dessous et { $equal } à égalité.

high-low-not-a-call = { $move } n’est pas une annonce : écrivez higher ou lower
high-low-make-a-call = Devinez la prochaine carte : Plus ou Moins
high-low-over = La série est terminée
