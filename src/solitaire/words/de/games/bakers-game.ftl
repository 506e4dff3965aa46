bakers-game = Baker’s Game
bakers-game-rules =
    { $gaps ->
       *[any] Lücken für alle
        [kings] Lücken für Könige
    }
    .line =
        { $gaps ->
           *[any] Wie FreeCell, aber farbrein
            [kings] In eine leere Spalte darf nur ein König
        }
