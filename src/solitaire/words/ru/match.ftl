match-level = Уровень соперников
    .choice =
        { $value ->
            [casual] Любитель
           *[strong] Сильный
            [expert] Эксперт
        }
match-length = Длина матча
    .choice = До { $value }
match-strong = Сильный
    .line = Компьютер считает вышедшие карты
match-casual = Любитель
    .line = Компьютер играет по простым правилам
match-expert = Эксперт
    .line = Компьютер читает вашу игру, считает наперёд и следит за счётом
seat =
    { $seat ->
       *[you] Вы
        [west] Запад
        [north] Север
        [east] Восток
    }
    .gen =
        { $seat ->
           *[you] вас
            [west] Запада
            [north] Севера
            [east] Востока
        }
    .dat =
        { $seat ->
           *[you] вам
            [west] Западу
            [north] Северу
            [east] Востоку
        }
match-hand =
    { $seat ->
        [you] ваши карты
       *[other] карты { SEAT($seat, form: "gen") }
    }
match-stock = колода
match-discards = сброс
match-discards-title = Сброс
match-latest-first = Сначала последние
match-cards =
    { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }
match-seat-total = { SEAT($seat) }: { $total }
match-next-button = Дальше
match-goal =
    { $lowest ->
        [yes] Матч идёт до { $goal }, побеждает тот, у кого меньше очков.
       *[no] Матч идёт до { $goal }, побеждает тот, у кого больше очков.
    }
match-won =
    { $seat ->
        [you] Вы выигрываете матч со счётом { $total }.
       *[other] { SEAT($seat) } выигрывает матч со счётом { $total }.
    }
match-draw = Взять из колоды
match-play = Сыграть { CARD($card, form: "acc") }
match-plays =
    { $seat ->
        [you] Вы кладёте { CARD($card, form: "acc") }.
       *[other] { SEAT($seat) } кладёт { CARD($card, form: "acc") }.
    }
match-next = Начать следующую раздачу
match-carries-on = Так матч продолжится.
match-hand-begins = Раздача { $number }.
match-your-turn = Ваш ход.
match-points = у { SEAT($seat, form: "gen") } { $points }
match-totals = Всего: { $totals }.
match-stays-alive = Это ваш лучший шанс удержаться в матче.
match-may-win = Это ваш лучший шанс выиграть матч в этой раздаче.
hand-review-too-soon = Раздачу можно разобрать, когда она закончится
hand-review-faultless = Явных ошибок у вас не было.
hand-review-mistake = Ошибка: «{ $move }»
hand-review-cost =
    В среднем это стоит { $points } { $points ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }. Лучше был ход «{ $move }».
hand-review-luck =
    { $dealt ->
        [yes]
            { $good ->
               *[yes] Повезло с картами
                [no] Не повезло с картами
            }
       *[no]
            { $good ->
               *[yes] Повезло в розыгрыше
                [no] Не повезло в розыгрыше
            }
    }
hand-review-swing = Ваш шанс выиграть матч был { $before }%, а стал { $after }%.
match-over = Матч окончен
match-hand-over = Эта раздача окончена: переходите к следующей
match-hand-not-over = Эта раздача ещё не окончена
match-no-such-seat = { $move } — не ход: на этом месте нет соперника
match-out-of-turn =
    { $seat ->
        [you] Сейчас ваш ход
       *[other] Сейчас ход { SEAT($seat, form: "gen") }
    }
match-not-held = У вас нет { CARD($card, form: "gen") }
