tripeaks = TriPeaks
tripeaks-rules =
    { $faces ->
       *[down] Verdeckt
        [up] Offen
    }
    .line =
        { $faces ->
           *[down] Eine Karte wird aufgedeckt, wenn die beiden auf ihr weg sind
            [up] Alle Karten der Gipfel liegen von Anfang an offen
        }
tripeaks-faces = Untere Karten
    .choice =
        { $value ->
           *[down] Verdeckt
            [up] Offen
        }
