forty-thieves = Vierzig Räuber
forty-thieves-rules =
    { $lift ->
       *[card] Einzelne Karten
        [run] Josephine
    }
    .line =
        { $lift ->
           *[card] Zwei Kartenspiele, farbrein anlegen und nur ein Durchgang
            [run] Eine Folge jeder Länge wandert auf einmal
        }
forty-thieves-lift = Verschieben
    .choice =
        { $value ->
           *[card] Eine Karte
            [run] Ganze Folgen
        }
