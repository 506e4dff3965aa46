spiderette = Spiderette
spiderette-rules =
    { $suits ->
        [1] Eine Farbe
        [2] Zwei Farben
       *[4] Vier Farben
    }
    .line =
        { $suits ->
            [1] Nur Pik, also wandert jede Folge als Ganzes
            [2] Pik und Herz, die sich in die Quere kommen
           *[4] Ein ganzes Kartenspiel und sehr wenig Platz
        }
