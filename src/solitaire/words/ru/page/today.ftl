today-level =
    { $place ->
       *[0] Расклад дня
        [1] Лёгкий
        [2] Средний
        [3] Трудный
    }
today-facts = { $level } · норма{ "\u00A0" }{ $par }
today-stars = { $count } из 3 звёзд
today-streak =
    { $streak } { $streak ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
today-about =
    { $longest ->
        [0] Выигрывайте в «Косынку» каждый день, чтобы росла серия. Норма — это число ходов тренера.
       *[other] Серия считается по «Косынке», ваш рекорд — { $longest }. Норма — это число ходов тренера.
    }
today-own-game = Ваша партия
today-more = Ещё на сегодня
today-won-on =
    { $late ->
        [yes] { $day }, навёрстано
       *[no] { $day }
    }
today-star-won = Победа
today-star-goal = Цель достигнута
today-star-unaided = Без отмен и подсказок
today-star-par =
    Не больше { $most } { $most ->
        [one] хода
        [few] ходов
       *[many] ходов
    }
today-star =
    { $earned ->
        [yes] Звезда: { $reason }.
       *[no] Звезда не получена: { $reason }.
    }
today-under-par =
    На { $under } { $under ->
        [one] ход
        [few] хода
       *[many] ходов
    } меньше нормы: вы обошли тренера!
today-achievement = Достижение: { $title }
calendar-longest-streak = Лучшая серия
calendar-days-won = Дней с победой
calendar-play = Сыграть расклад дня
calendar-carry-on = Продолжить расклад дня
calendar-about = { $title }: один расклад в день, общий для всех и всегда решаемый. Прошлые дни тоже идут в зачёт серии.
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-day =
    { $won ->
        [yes]
            { $late ->
                [yes] { $day }, навёрстано
               *[no] { $day }, выиграно
            }
       *[no] { $day }
    }, { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    }
calendar-stars = ★{ $stars }
calendar-on-the-day = Выиграно в тот же день
calendar-made-up = Навёрстано позже
