crazy-eights = Сумасшедшие восьмёрки
eights-players = Игроки
    .choice =
        { $value ->
           *[2] Двое
            [3] Трое
            [4] Четверо
        }
eights-rules =
    { $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }, { $level ->
        [casual] любитель
       *[strong] сильный
        [expert] эксперт
    }{ $drawing ->
        [choice] , добор по желанию
       *[other] { "" }
    }{ $actions ->
        [yes] , особые карты
       *[other] { "" }
    }
eights-drawing = Брать из колоды
    .choice =
        { $value ->
           *[need] Если нет хода
            [choice] По желанию
        }
eights-rule-actions = Двойки, дамы и тузы
    .choice =
        { $value ->
           *[no] Обычные
            [yes] +2, пропуск, разворот
        }
eights-two-players = Вдвоём
    .line = По семь карт, против сильного соперника
eights-three-players = Втроём
    .line = По пять карт, против любителей
eights-four-players = Вчетвером
    .line = По пять карт, против сильных соперников
eights-expert = Эксперт
    .line = Соперник читает вашу игру и считает наперёд
eights-suit =
    { $suit ->
        [c] ♣{ "\uFE0E" } Трефы
        [d] ♦{ "\uFE0E" } Бубны
        [h] ♥{ "\uFE0E" } Червы
       *[s] ♠{ "\uFE0E" } Пики
    }
eights-what-fits =
    { $rank ->
        [8] Нужны { SUIT($suit) } или восьмёрка
       *[other] Нужны { SUIT($suit) }, { RANK($rank) } или восьмёрка
    }
eights-must-draw = Хода нет: берите из колоды
eights-two-or-draw =
    { $may ->
        [yes] Положите двойку или возьмите
       *[no] Двойки нет: возьмите
    } { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }
eights-owed = Взять { $count }
eights-way =
    { $left ->
       *[yes] ↻ По часовой
        [no] ↺ Против часовой
    }
eights-holds =
    на руках { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
eights-went-out = без карт
eights-play = Сыграть { CARD($card, form: "acc") } и заказать { SUIT($suit) }
eights-names =
    { $seat ->
        [you] Вы кладёте { CARD($card, form: "acc") } и заказываете { SUIT($suit) }.
       *[other] { SEAT($seat) } кладёт { CARD($card, form: "acc") } и заказывает { SUIT($suit) }.
    }
eights-you-draw = Вы берёте { CARD($card, form: "acc") }.
eights-draws =
    { $count ->
        [0] Брать больше нечего.
        [1] { SEAT($seat) } берёт карту.
       *[other]
            { SEAT($seat) } берёт { $count } { $count ->
                [one] карту
                [few] карты
               *[many] карт
            }.
    }
eights-pay =
    Взять из колоды { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }
eights-skipped =
    { $seat ->
        [you] Вы пропускаете ход.
       *[other] { SEAT($seat) } пропускает ход.
    }
eights-reversed = Направление игры меняется.
eights-one-left = Осталась одна карта.
eights-restocked = Сброс перетасован в новую колоду.
eights-goes-out =
    { $seat ->
        [you] Вы выходите.
       *[other] { SEAT($seat) } выходит.
    } На руках у остальных { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
eights-blocked = Игра зашла в тупик. Игрок с наименьшей суммой ({ $least }) получает разницу: { $points }.
eights-must-play = Брать из колоды можно, только если нет хода
eights-no-stock = Колода пуста, так что нужно ходить
eights-name-a-suit = Закажите масть для восьмёрки
eights-not-a-move = { $move } — не ход: напишите draw, карту вроде 7h или 8h-s для восьмёрки
eights-pick-a-card = Положите одну из своих карт в сброс
eights-nothing-fits = Другого хода нет: ни одна ваша карта не подходит.
eights-last-card = Это ваша последняя карта, и с ней вы выигрываете раздачу.
eights-only-card = Это ваша единственная подходящая карта.
eights-next-lacks = Сверху будут { SUIT($suit) }, а на них следующему игроку уже приходилось брать из колоды.
eights-saves-eight = Так вы сбережёте восьмёрку на случай, когда больше ничего не подойдёт.
eights-keeps-suit = Сверху будут { SUIT($suit) }, а у вас их ещё { $count }.
eights-sheds =
    Так вы избавитесь от { $points } { $points ->
        [one] очка
        [few] очков
       *[many] очков
    }.
eights-passes-debt =
    Так следующий игрок возьмёт { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }, если у него нет двойки.
eights-holds-up =
    { $two ->
        [yes] Так следующий игрок возьмёт две карты, если у него нет двойки.
       *[no] Так следующий игрок пропустит ход.
    }
eights-spends-eight =
    Так вы избавитесь от 50 очков, ведь у соперника всего { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }.
eights-turns-suit = Сверху будут { SUIT($suit) }, а невышедших карт этой масти — { $count }.
eights-keeps-two = Так вы сбережёте двойку на случай штрафа покрупнее.
eights-draws-for-more = Так подходящие карты останутся на потом, а из колоды может прийти восьмёрка.
eights-odds =
    { $event ->
       *[out] Шанс выиграть раздачу
        [their-draw] Шанс, что следующий игрок возьмёт из колоды
        [draw] Риск, что на следующем ходу придётся брать из колоды
        [caught] Риск остаться с восьмёркой
        [their-out] Риск, что следующий игрок выйдет
    }: { $yours }% при вашем ходе и { $better }% при лучшем.
