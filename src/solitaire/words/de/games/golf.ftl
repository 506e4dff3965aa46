golf = Golf
golf-rules =
    { $wrap ->
       *[no] König und Ass getrennt
        [yes] Putt Putt
    }
    .line =
        { $wrap ->
           *[no] Bei König und Ass geht eine Kette nicht ums Eck
            [yes] König und Ass sind Nachbarn, also werden Ketten länger
        }
golf-wrap = König und Ass
    .choice =
        { $value ->
           *[no] Getrennt
            [yes] Nachbarn
        }
