no-daily-deal = На { $day } не нашлось заведомо решаемого расклада
hint-though-lost =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }, хотя партию уже не выиграть.
        [shuffle] { UNSTOPPED($reason) }, хотя без перемешивания партию уже не выиграть.
    }
hint-though-unsure =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }, хотя решатель не знает, можно ли ещё выиграть.
        [shuffle] { UNSTOPPED($reason) }, хотя решатель не знает, можно ли ещё выиграть без перемешивания.
    }
review-lost-by =
    { $rescue ->
       *[none] К проигрышу привёл ход { $number }: «{ $move }».
        [shuffle] После хода { $number } партию спасало только перемешивание: «{ $move }».
    }
review-instead =
    { $wins ->
       *[yes]
            { $draws ->
               *[no] Победу сохранял ход «{ $move }».
                [yes] Чтобы сохранить победу, надо было брать из колоды дальше, а затем сыграть «{ $move }».
            }
        [no]
            { $draws ->
               *[no] Лучше был ход «{ $move }».
                [yes] Лучше было брать из колоды дальше, а затем сыграть «{ $move }».
            }
    }
review-draw-instead = С этим можно было подождать. Лучше было сначала посмотреть колоду дальше.
review-habit = { $title }. { $tip }
review-won =
    Вы выиграли за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } и ни разу не упустили победу.
review-won-anyway =
    Вы выиграли за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
review-taken-back =
    { $won ->
       *[yes] Вы выиграли, отменив проигрышный ход.
        [no] Вы отменили проигрышный ход, и партию снова можно выиграть.
    }
review-still-winnable = Проигрышных ходов не было: партию ещё можно выиграть.
review-never-winnable = Эту партию нельзя было выиграть, как ни играй.
review-unknown = Решатель не знает, можно ли было выиграть эту партию.
review-lost-before = К ходу { $lost } партия была проиграна. Точнее решатель сказать не может.
review-winnable-after =
    { $winnable ->
        [0] В начале партию можно было выиграть.
       *[other] После хода { $winnable } партию можно было выиграть.
    } Точнее решатель сказать не может.
review-between =
    { $winnable ->
        [0] В начале партию можно было выиграть, а к ходу { $lost } она была проиграна.
       *[other] После хода { $winnable } партию можно было выиграть, а к ходу { $lost } она была проиграна.
    } Точнее решатель сказать не может.
review-seen-all =
    Это ошибка, а не невезение: вы видели все { $piece ->
       *[card] карты
        [tile] плитки
        [peg] колышки
    }.
review-could-see =
    Судя по { $piece ->
       *[card] картам
        [tile] плиткам
    }, которые вы видели, это ошибка. { $odds }
review-odds = У вас остался шанс { $yours }%, а мог быть { $better }%.
review-bad-luck =
    Считайте, что не повезло: по { $piece ->
       *[card] картам
        [tile] плиткам
    }, которые вы видели, выигрышный ход не был явно лучше.
moment-slip =
    { $undone ->
        [yes] Ход { $number }, отменён
       *[no] Ход { $number }
    }: { $kind ->
        [unlucky] партию погубило невезение
       *[mistake]
            { $lost ->
                [yes] ошибка, стоившая партии
               *[no] ошибка
            }
    }
moment-find = Ход { $number }: ваш лучший ход
moment-beat = Этот ход дал вам шанс { $yours }%, а заманчивый давал { $other }%.
moment-kept-win =
    { $losers ->
        [1] Этот ход сохранил победу, а заманчивый её упускал.
       *[other] Этот ход сохранил победу, а проигрышных ходов было { $losers } из { $moves }.
    }
moment-would-leave = После него шанс был бы { $chance }%.
moment-would-lose = Он привёл бы к проигрышу.
moment-luck =
    { $good ->
       *[yes] Ход { $number }: повезло
        [no] Ход { $number }: не повезло
    }
moment-swing = Ваш шанс был { $before }%, а стал { $after }%.
level-offer =
    { $level ->
        [casual] Сыграть с любителями
       *[strong] Сыграть с сильными соперниками
        [expert] Сыграть с экспертами
    }
level-why = Побед в последних матчах: { $won } из { $matches }.
trend-too-few =
    После { $games } { $games ->
        [one] партии
        [few] партий
       *[many] партий
    } здесь будет видно, растёт ли ваш уровень.
trend-wins =
    { $way ->
        [up] Вы играете всё лучше.
        [down] Спад.
        [faster] Вы играете всё лучше: победы даются быстрее.
       *[steady] С поправкой на везение уровень прежний.
    } За { $games } { $games ->
        [one] последнюю партию
        [few] последние партии
       *[many] последних партий
    } у вас { $now }% побед, а раньше было { $before }%.
trend-score =
    { $way ->
        [up] Вы играете всё лучше
        [down] Спад
       *[steady] С поправкой на везение уровень прежний
    }: ваша средняя серия за { $games } { $games ->
        [one] последнюю партию
        [few] последние партии
       *[many] последних партий
    } — { NUMBER($now, minimumFractionDigits: 1, maximumFractionDigits: 1) }, а раньше была { NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
