simple-simon = Simple Simon
simple-simon-rules = Quatro naipes
    .line = Todas as cartas ficam abertas, e não há monte
