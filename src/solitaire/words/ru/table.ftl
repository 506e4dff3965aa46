dealt =
    { $how ->
        [none] { "" }
        [daily] Расклад дня
        [winnable] Решаемый
        [easy] Лёгкий
        [medium] Средний
        [hard] Трудный
       *[other] { CAP($how) }
    }
ending-won = Победа!
ending-stuck = Полезных ходов не осталось.
ending-or-shuffle = Тупик, но можно отменить ход или перемешать.
ending-lost = Игра окончена.
goal =
    { $kind ->
        [passes]
            { $most ->
                [1] Выиграйте за один проход колоды
               *[other]
                    Выиграйте за { $most } { $most ->
                        [one] проход
                        [few] прохода
                       *[many] проходов
                    } колоды
            }
       *[moves]
            Выиграйте не более чем за { $most } { $most ->
                [one] ход
                [few] хода
               *[many] ходов
            }
    }
    .brief =
        { $kind ->
            [passes]
                { $most } { $most ->
                    [one] проход
                    [few] прохода
                   *[many] проходов
                }
           *[moves]
                { $most } { $most ->
                    [one] ход
                    [few] хода
                   *[many] ходов
                }
        }
goal-missed = Так цели не достичь. Отмените ход или начните заново.
said-new-game = Новая партия.
said-daily = Расклад дня.
said-link = Ссылка открыта.
said-restarted = Партия начата заново.
said-at-start = Партия и так в самом начале.
said-earlier-game = Вы вернулись к прежней партии.
said-completed = Остальное доиграно за вас.
said-undid = Отменено: { $move }.
said-redid = Возвращено: { SENTENCES($all) }
said-back-to =
    { $move ->
        [0] Возврат к началу.
       *[other] Возврат к ходу { $move }.
    }
replay-start = Начало.
already-won = Партия уже выиграна
no-game = На столе нет партии
no-finish = Эти ходы не завершают партию
no-hint = Полезного хода не видно.
no-restart = В игре «{ $game }» нельзя начать заново: вы уже видели карты
no-solver = В игре «{ $game }» нет решателя, поэтому решение и разбор недоступны
no-undo = В игре «{ $game }» нельзя отменять ходы
none-goes-home = В дом отправить нечего
not-your-turn = Сейчас не ваш ход
nothing-to-undo = Отменять нечего
nothing-to-redo = Возвращать нечего
too-many-moves =
    Партию длиннее { $most } { $most ->
        [one] хода
        [few] ходов
       *[many] ходов
    } сохранить нельзя
