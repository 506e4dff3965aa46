canfield = Canfield
canfield-rules =
    { $scoring ->
       *[none] { "" }
        [vegas] Vegas,{ " " }
    }{ $draw ->
        [one] { $draw } Karte
       *[other] { $draw } Karten
    }
    .line =
        { $scoring ->
           *[none]
                { $draw ->
                    [1] Je eine Karte ziehen, so oft du willst
                   *[3] Je drei Karten ziehen, so oft du willst
                }
            [vegas] Zahle 52 $ und gewinne 5 $ pro Karte
        }
