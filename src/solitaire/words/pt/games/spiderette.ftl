spiderette = Spiderette
spiderette-rules =
    { $suits ->
        [1] Um naipe
        [2] Dois naipes
       *[4] Quatro naipes
    }
    .line =
        { $suits ->
            [1] Só espadas, então toda sequência se move em bloco
            [2] Espadas e copas, que se atrapalham
           *[4] Um baralho inteiro, e muito pouco espaço
        }
