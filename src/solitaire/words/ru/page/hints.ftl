hint-show = Ход
hint-why = Зачем?
hint-look =
    Посмотрите на { $piece ->
       *[card] эту карту
        [tile] эту плитку
        [peg] этот колышек
    }.
hint-look-at = Обратите внимание: { $piece }.
hint-again-for-move = Нажмите ещё раз, чтобы увидеть ход.
hint-again-for-why = Нажмите ещё раз, чтобы узнать, зачем он нужен.
why-not = Почему не так?
why-not-last = Чем плох мой последний ход?
why-not-yours = Ваш ход
why-not-hint = Подсказка
why-not-hint-because = Подсказка: { $reason }
why-not-take-back = Отменить ход
why-not-said-yours = Ваш ход: { $move }.
why-not-said-hint = Подсказка: { $move }.
