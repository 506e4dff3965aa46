yukon = Yukón
yukon-rules =
    { $gaps ->
       *[kings] Huecos para reyes
        [any] Relajado
    }
    .line =
        { $gaps ->
           *[kings] Cualquier carta boca arriba se mueve con todas las que tenga encima
            [any] Cualquier carta puede ocupar una columna vacía
        }
