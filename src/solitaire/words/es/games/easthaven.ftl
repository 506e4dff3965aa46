easthaven = Easthaven
easthaven-rules =
    { $gaps ->
       *[any] Huecos para cualquiera
        [kings] Huecos para reyes
    }
    .line =
        { $gaps ->
           *[any] El mazo reparte una carta a cada columna
            [kings] Solo un rey puede ocupar una columna vacía
        }
