spiderette = Spiderette
spiderette-rules =
    { $suits ->
        [1] Un palo
        [2] Dos palos
       *[4] Cuatro palos
    }
    .line =
        { $suits ->
            [1] Solo picas, así que toda escalera se mueve en bloque
            [2] Picas y corazones, que se estorban entre sí
           *[4] Una baraja completa y muy poco espacio
        }
