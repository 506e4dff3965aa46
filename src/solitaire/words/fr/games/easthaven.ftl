easthaven = Easthaven
easthaven-rules =
    { $gaps ->
       *[any] Vides pour toute carte
        [kings] Vides réservés aux rois
    }
    .line =
        { $gaps ->
           *[any] La pioche distribue une carte sur chaque colonne
            [kings] Seul un roi peut occuper une colonne vide
        }
