yukon = Yukon
yukon-rules =
    { $gaps ->
       *[kings] Lücken für Könige
        [any] Entspannt
    }
    .line =
        { $gaps ->
           *[kings] Jede offene Karte ist beweglich, mit allem, was auf ihr liegt
            [any] In eine leere Spalte darf jede Karte
        }
