freecell = Carta Blanca

freecell-cells = Celdas
    .choice = { $value }
freecell-rules =
    { $cells ->
        [0] Sin celdas
        [1] Una celda
        [2] Dos celdas
        [3] Tres celdas
       *[4] Cuatro celdas
        [5] Cinco celdas
        [6] Seis celdas
    }
freecell-four-cells = Cuatro celdas
    .line = Todas las cartas están boca arriba, y casi todos los repartos se pueden ganar
