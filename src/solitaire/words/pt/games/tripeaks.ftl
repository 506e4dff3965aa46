tripeaks = TriPeaks
tripeaks-rules =
    { $faces ->
       *[down] Cartas fechadas
        [up] Cartas abertas
    }
    .line =
        { $faces ->
           *[down] Uma carta vira quando saem as duas que a cobrem
            [up] Todas as cartas dos picos ficam à vista desde o início
        }
tripeaks-faces = Cartas cobertas
    .choice =
        { $value ->
           *[down] Fechadas
            [up] Abertas
        }
