toolbar-name = Игра
button-menu = Меню
button-games = Игры
button-today = Сегодня
button-new-game = Новая
button-restart = Заново
button-auto-complete = Автосбор
button-undo = Отмена
button-redo = Вернуть
button-hint = Совет
button-sound = Звук
button-dismiss = Закрыть
button-statistics = Статистика
button-review = Разбор
button-score-sheet = Таблица очков
button-can-i-win = Ещё можно выиграть?
toolbar-ends-streak =
    Это прервёт вашу серию из { $count } { $count ->
        [one] победы
        [few] побед
       *[many] побед
    }
header-daily = { $dealt }, { $day }
header-variant = { JOIN($parts, with: " · ") }
header-today =
    { $won ->
        [yes] Сегодня, выиграно
        [no] Сегодня, ещё не выиграно
       *[none] Сегодня
    }
header-can-win =
    { $verdict ->
        [winnable] Да
        [unwinnable] Нет
       *[unknown] Неясно
    }
figure-deal = Расклад
figure-score = Счёт
figure-bank = Банк
figure-moves = Ходы
figure-time = Время
figure-streak = Серия
figure-best = Рекорд
figure-par = Норма
figure-goal = Цель
figure-can-win = Решаемо
amount-points =
    { $isLoss ->
        [yes] −{ $amount }
       *[no] { $amount }
    }
amount-money =
    { $isLoss ->
        [yes] −{ $amount } $
       *[no] { $amount } $
    }
amount-moves =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
aid-none = Без отмен и подсказок
aid-list = { JOIN($aids, with: ", ") }
aid-undos =
    { $count } { $count ->
        [one] отмена
        [few] отмены
       *[many] отмен
    }
aid-hints =
    { $count } { $count ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
aid-link =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    } из ссылки
panel-lost = Игра окончена
panel-stuck = Тупик
panel-round-over = Раунд окончен
panel-hand-over = Раздача окончена
panel-play-another = Сыграть ещё
panel-won-again = Засчитывается только первая победа
panel-hand = №{ "\u00A0" }{ $number }
panel-total = Всего
panel-first-win = Первая победа по этим правилам
panel-wins-in-a-row =
    { $count } { $count ->
        [one] победа
        [few] победы
       *[many] побед
    } подряд
panel-streak-at-stake =
    Если начать заново или новую партию, серия из { $count } { $count ->
        [one] победы
        [few] побед
       *[many] побед
    } прервётся.
panel-no-undo = Без отмен
panel-best-streak = Новая лучшая серия
panel-record =
    { $record ->
        [time] Рекорд времени
        [moves] Рекордно мало ходов
        [score] Рекордный счёт
       *[streak] Рекорд побед подряд
    }
remark-thinking = Идёт расчёт…
remark-fair-hint =
    По { $piece ->
        [tile] плиткам
        [peg] колышкам
       *[card] картам
    }, которые вы видели.
remark-peeking-hint =
    Подсказки видят закрытые { $piece ->
        [tile] плитки
       *[card] карты
    }.
remark-solver-failed = Решатель не запустился.
remark-no-solver = В этой игре нет решателя
remark-gone-back = { $said } Отсюда партию можно выиграть.
verdict-answer =
    { $verdict ->
        [winnable] Да, выиграть ещё можно.
        [unwinnable] Нет, эту партию не выиграть.
       *[unknown] Неясно. В этой позиции решатель не знает ответа.
    }
verdict-needs-shuffle = Нет, только если перемешать.
verdict-looking = Ищем, где была упущена победа…
verdict-never = Эту партию нельзя было выиграть с самого начала.
verdict-unsure = Решатель не знает, можно ли было её выиграть вообще.
verdict-go-back = К выигрышной позиции
remark-finish-ready = { $said } Доступен автосбор.
remark-in-turn = { UNSTOPPED($before) }. { $said }
notice-safe-moves = Отправлять безопасные карты в дом за вас?
notice-yes = Да
remark-undo-goes-back = { $said } «Отмена» вернёт прошлую партию.
remark-ends-streak =
    { $said } Серия из { $count } { $count ->
        [one] победы
        [few] побед
       *[many] побед
    } прервётся, если не нажать «Отмена».
remark-finding-deal = Ищем решаемый расклад…
remark-back-to-day = Вы вернулись к раскладу того дня
remark-back-to-game = Вы вернулись к прежней партии
notice-unproved = { $cause }, поэтому решаемость раскладов не проверена.
notice-solver-missing = Решатель не загрузился, поэтому решаемость раскладов не проверена.
notice-none-found =
    Для этих правил не нашлось { $grade ->
        [easy] лёгкого
        [medium] среднего
        [hard] трудного
       *[winnable] решаемого
    } расклада
notice-deal-any = Сдать любой
notice-game-gone = Она больше не хранится
notice-game-unopened = Не удалось открыть эту партию. { $cause }.
notice-link-opened = Ссылка открыта. Ваша партия сохранена.
notice-go-back = Вернуться к ней
notice-bad-link =
    { $hadGame ->
        [yes] Эта ссылка не открывается. { $cause }. Ваша партия не изменилась.
       *[no] Эта ссылка не открывается. { $cause }.
    }
