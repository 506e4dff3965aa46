freecell = FreeCell

freecell-cells = Cellules
    .choice = { $value }
freecell-rules =
    { $cells ->
        [0] Sans cellule
        [1] Une cellule
        [2] Deux cellules
        [3] Trois cellules
       *[4] Quatre cellules
        [5] Cinq cellules
        [6] Six cellules
    }
freecell-four-cells = Quatre cellules
    .line = Toutes les cartes sont visibles, et presque toutes les donnes sont gagnables
