canfield = Canfield
canfield-rules =
    { $scoring ->
       *[none] Robar { $draw }
        [vegas] Vegas, robar { $draw }
    }
    .line =
        { $scoring ->
           *[none]
                { $draw ->
                    [1] De una en una, tantas veces como quieras
                   *[3] De tres en tres, tantas veces como quieras
                }
            [vegas] Pagas $52 y ganas $5 por carta
        }
