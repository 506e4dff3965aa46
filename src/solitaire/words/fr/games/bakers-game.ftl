bakers-game = Baker’s Game
bakers-game-rules =
    { $gaps ->
       *[any] Vides pour toute carte
        [kings] Vides réservés aux rois
    }
    .line =
        { $gaps ->
           *[any] Comme FreeCell, mais dans la couleur
            [kings] Seul un roi peut occuper une colonne vide
        }
