forty-thieves = Сорок разбойников
forty-thieves-rules =
    { $lift ->
       *[card] По одной карте
        [run] Жозефина
    }
    .line =
        { $lift ->
           *[card] Две колоды, сбор по масти и один проход
            [run] Цепочка любой длины переносится разом
        }
forty-thieves-lift = Перенос
    .choice =
        { $value ->
           *[card] По одной
            [run] Цепочками
        }
