spider = Spider

spider-rules =
    { $suits ->
       *[1] Eine Farbe
        [2] Zwei Farben
        [4] Vier Farben
    }
spider-one-suit = Eine Farbe
    .line = Nur Pik, also wandert jede Folge als Ganzes
spider-two-suits = Zwei Farben
    .line = Pik und Herz, die sich in die Quere kommen
spider-four-suits = Vier Farben
    .line = Zwei ganze Kartenspiele und eine lange, schwere Partie
spider-other-suits = Für diese Karten muss „suits“ { $needed } sein, nicht { $given }
