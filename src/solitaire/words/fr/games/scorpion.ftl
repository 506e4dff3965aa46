scorpion = Scorpion
scorpion-rules =
    { $gaps ->
       *[kings] Vides réservés aux rois
        [any] Guêpe
    }
    .line =
        { $gaps ->
           *[kings] Toute carte visible se déplace, mais seulement sur sa couleur
            [any] Toute carte peut occuper une colonne vide
        }
