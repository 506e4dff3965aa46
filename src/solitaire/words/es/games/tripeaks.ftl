tripeaks = TriPeaks
tripeaks-rules =
    { $faces ->
       *[down] Boca abajo
        [up] Boca arriba
    }
    .line =
        { $faces ->
           *[down] Una carta se descubre cuando salen las dos que tiene encima
            [up] Todas las cartas de los picos se ven desde el inicio
        }
tripeaks-faces = Cartas tapadas
    .choice =
        { $value ->
           *[down] Boca abajo
            [up] Boca arriba
        }
