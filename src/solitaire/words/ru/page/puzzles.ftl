backup-learnt =
    Добавлены ваши успехи в { $count } { $count ->
        [one] уроке или задаче
        [few] уроках и задачах
       *[many] уроках и задачах
    }.
puzzles-rating =
    { $way ->
       *[0] Ваш рейтинг: { $rating }
        [1] Ваш рейтинг: { $rating } (+{ $change })
        [-1] Ваш рейтинг: { $rating } (−{ $change })
    }
puzzles-facts = { JOIN($all, with: " · ") }
puzzles-none =
    { $count ->
        [0] Когда разбор найдёт вашу ошибку в этой игре, она появится здесь как задача.
       *[other]
            Пока это всё. Ещё { $count } { $count ->
                [one] ошибка вернётся
                [few] ошибки вернутся
               *[many] ошибок вернутся
            } в другой раз.
    }
puzzles-stock = Колода
puzzles-watch = Вот ответ.
puzzles-dead-end = { $words } Теперь полезных ходов не осталось.
puzzles-lesson = Урок
puzzles-answer = Ответ
puzzles-undo = Отмена
puzzles-why = Почему?
puzzles-again = Ещё раз
puzzles-trap = Ловушка
puzzles-next = Дальше
