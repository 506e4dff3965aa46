canfield = Canfield
canfield-rules =
    { $scoring ->
       *[none] Comprar { $draw }
        [vegas] Vegas, comprar { $draw }
    }
    .line =
        { $scoring ->
           *[none]
                { $draw ->
                    [1] Uma carta por vez, quantas vezes quiser
                   *[3] Três cartas por vez, quantas vezes quiser
                }
            [vegas] Pague $52 e ganhe $5 por carta
        }
