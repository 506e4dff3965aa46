tripeaks = Три пика
tripeaks-rules =
    { $faces ->
       *[down] Втёмную
        [up] В открытую
    }
    .line =
        { $faces ->
           *[down] Карта открывается, когда сняты обе лежавшие на ней
            [up] Все карты пиков видны с самого начала
        }
tripeaks-faces = Накрытые карты
    .choice =
        { $value ->
           *[down] Закрыты
            [up] Открыты
        }
