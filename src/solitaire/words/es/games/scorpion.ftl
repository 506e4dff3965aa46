scorpion = Escorpión
scorpion-rules =
    { $gaps ->
       *[kings] Huecos para reyes
        [any] Avispa
    }
    .line =
        { $gaps ->
           *[kings] Cualquier carta boca arriba se mueve, pero solo sobre su palo
            [any] Cualquier carta puede ocupar una columna vacía
        }
