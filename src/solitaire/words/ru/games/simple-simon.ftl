simple-simon = Простак Саймон
simple-simon-rules = Четыре масти
    .line = Все карты открыты, а колоды нет
