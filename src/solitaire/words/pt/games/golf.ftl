golf = Golfe
golf-rules =
    { $wrap ->
       *[no] Rei e ás separados
        [yes] Putt Putt
    }
    .line =
        { $wrap ->
           *[no] A sequência não passa do rei nem do ás
            [yes] Rei e ás são vizinhos, então as sequências vão mais longe
        }
golf-wrap = Rei e ás
    .choice =
        { $value ->
           *[no] Separados
            [yes] Vizinhos
        }
