simple-simon = Simple Simon
simple-simon-rules = Cuatro palos
    .line = Todas las cartas están boca arriba, y no hay mazo
