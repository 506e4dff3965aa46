scorpion = Skorpion
scorpion-rules =
    { $gaps ->
       *[kings] Lücken für Könige
        [any] Wespe
    }
    .line =
        { $gaps ->
           *[kings] Jede offene Karte ist beweglich, passt aber nur auf die eigene Farbe
            [any] In eine leere Spalte darf jede Karte
        }
