spider = Spider

spider-rules =
    { $suits ->
       *[1] Un palo
        [2] Dos palos
        [4] Cuatro palos
    }
spider-one-suit = Un palo
    .line = Solo picas, así que toda escalera se mueve en bloque
spider-two-suits = Dos palos
    .line = Picas y corazones, que se estorban entre sí
spider-four-suits = Cuatro palos
    .line = Dos barajas completas, y una partida larga y difícil
spider-other-suits = Con estas cartas, el número de palos debe ser { $needed }, no { $given }
