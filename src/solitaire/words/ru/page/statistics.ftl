stats-rules = { $title } · { $variant }
stats-nothing = По этим правилам пока ничего нет. Партия засчитывается, когда вы её заканчиваете или бросаете ради новой.
stats-played = Партии
stats-won = Победы
stats-win-rate = Доля побед
stats-percent = { $share }%
stats-win-streak = Серия побед
stats-longest-streak = Лучшая серия побед
stats-helped = Победы с помощью
stats-clean = Чистые победы
stats-clean-streak = Чистая серия
stats-longest-clean-streak = Лучшая чистая серия
stats-shuffled = Победы с перемешиванием
stats-best-time = Лучшее время
stats-fewest-moves = Минимум ходов
stats-best-score = Лучший счёт
stats-average-score = Средний счёт
stats-best-streak = Лучшая серия
stats-average-streak = Средняя серия
stats-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-about-clean = Чистая победа — без отмен, подсказок и новых попыток.
stats-achievements = Достижения: { $count } из { $all }
stats-earned = Получено { $day }
stats-about-links = Партии, начатые с ходов из ссылки, не влияют на долю побед и рекорды.
stats-store-silent = Хранилище браузера не отвечает, поэтому старые партии не учтены.
stats-left-out = Не учтено результатов, повреждённых или из более новой версии: { $count }. Все они попадут в резервную копию.
stats-chart =
    { $figure } с шагом в { $size } { $size ->
        [one] партию
        [few] партии
       *[many] партий
    }, от старых к новым: { JOIN($bars, with: ", ") }
stats-chart-caption =
    { $figure } за { $count } { $count ->
        [one] партию
        [few] партии
       *[many] партий
    }, от старых к новым. Один столбик — { $size } { $size ->
        [one] партия
        [few] партии
       *[many] партий
    }.
progress-heading = { $title }: как вы играете
progress-accuracy =
    { $span ->
        [1] Ваша точность в последней партии — { $lately }%.
       *[other]
            Ваша точность за { $span } { $span ->
                [one] последнюю партию
                [few] последние партии
               *[many] последних партий
            } — { $lately }%{ $before ->
                [none] { "." }
               *[other] , а раньше была { $before }%.
            }
    }
progress-costliest = Самая вредная привычка: «{ $title }»
progress-habit =
    { $games ->
        [1] В последней партии.
       *[other]
            В { $count } из { $games } { $games ->
                [one] последней партии
                [few] последних партий
               *[many] последних партий
            }.
    } { $tip }
progress-lesson = Урок
progress-reviewing = Осталось разобрать: { $count }…
recent-heading = Последние партии
recent-outcome =
    { $outcome ->
        [won] Победа
        [lost] Поражение
        [left] Без победы
       *[playing] Не окончена
    }
recent-scored = Счёт { $score }
recent-rules =
    { $deal ->
        [none] { $variant }
       *[other] { $variant }, расклад { $deal }
    }
recent-resume = Продолжить
recent-resume-game = Продолжить партию «{ $game }»
recent-review-game = Разобрать партию «{ $game }»
recent-replay-game = Посмотреть повтор партии «{ $game }»
recent-older = Показать более ранние
