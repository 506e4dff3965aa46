freecell = FreeCell

freecell-cells = Células
    .choice = { $value }
freecell-rules =
    { $cells ->
        [0] Sem células
        [1] Uma célula
        [2] Duas células
        [3] Três células
       *[4] Quatro células
        [5] Cinco células
        [6] Seis células
    }
freecell-four-cells = Quatro células
    .line = Todas as cartas ficam abertas, e quase toda partida pode ser vencida
