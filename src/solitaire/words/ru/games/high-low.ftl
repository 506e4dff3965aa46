high-low = Больше или меньше
    .line = Одна колода, туз старший, ходы не отменяются
high-low-rules = Туз старший
high-low-deck = колода
high-low-cards =
    { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }
high-low-card-up = карта для сравнения
high-low-gone = вышедшие карты достоинства «{ RANK($rank) }»
high-low-count = { $streak }
high-low-in-a-row = подряд
high-low-button =
    { $call ->
        [lower] ▼ Меньше
       *[higher] ▲ Больше
    }
high-low-won = Вы угадали всю колоду.
high-low-lost =
    { $higher ->
        [yes] { CAP(CARD($card)) } старше { CARD($last, form: "gen") }.
       *[no] { CAP(CARD($card)) } младше { CARD($last, form: "gen") }.
    }
high-low-call =
    { $call ->
        [lower] Выбрать «Меньше»
       *[higher] Выбрать «Больше»
    }
high-low-turned =
    { CAP(CARD($card)) }. { $call ->
       *[right] Верно
        [equal] То же достоинство
        [wrong] Неверно
    }. Серия { $streak }.
high-low-odds = Шанс { $safe } из { $left } ({ $percent }%): в колоде старших { $higher }, младших { $lower }, равных { $equal }.
high-low-not-a-call = { $move } — не ответ: напишите higher или lower
high-low-make-a-call = Угадайте следующую карту: «Больше» или «Меньше»
high-low-over = Серия окончена
