easthaven = Easthaven
easthaven-rules =
    { $gaps ->
       *[any] Lücken für alle
        [kings] Lücken für Könige
    }
    .line =
        { $gaps ->
           *[any] Der Talon teilt auf jede Spalte eine Karte aus
            [kings] In eine leere Spalte darf nur ein König
        }
