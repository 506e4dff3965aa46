yukon = Yukon
yukon-rules =
    { $gaps ->
       *[kings] Vides réservés aux rois
        [any] Souple
    }
    .line =
        { $gaps ->
           *[kings] Toute carte visible se déplace, avec celles qui la recouvrent
            [any] Toute carte peut occuper une colonne vide
        }
