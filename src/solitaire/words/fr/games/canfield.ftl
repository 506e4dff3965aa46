canfield = Canfield
canfield-rules =
    { $scoring ->
       *[none] Tirage par { $draw }
        [vegas] Vegas, tirage par { $draw }
    }
    .line =
        { $scoring ->
           *[none]
                { $draw ->
                    [1] Une carte à la fois, à volonté
                   *[3] Trois cartes à la fois, à volonté
                }
            [vegas] Misez 52 $, gagnez 5 $ par carte
        }
