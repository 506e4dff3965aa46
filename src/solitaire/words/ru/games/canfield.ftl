canfield = Кэнфилд
canfield-rules =
    { $scoring ->
       *[none] По
        [vegas] Вегас, по
    } { $draw } { $draw ->
        [1] карте
       *[other] карты
    }
    .line =
        { $scoring ->
           *[none]
                { $draw ->
                    [1] По одной карте, сколько угодно проходов
                   *[3] По три карты, сколько угодно проходов
                }
            [vegas] Ставка 52 $, выигрыш 5 $ за карту
        }
