bakers-game = Juego de Baker
bakers-game-rules =
    { $gaps ->
       *[any] Huecos para cualquiera
        [kings] Huecos para reyes
    }
    .line =
        { $gaps ->
           *[any] Como Carta Blanca, pero por palo
            [kings] Solo un rey puede ocupar una columna vacía
        }
