gin-rummy = Джин рамми
gin-rules =
    { $level ->
        [casual] Любитель
       *[strong] Сильный
        [expert] Эксперт
    }{ $goal ->
        [100] { "" }
       *[other] , до { $goal }
    }{ $oklahoma ->
        [yes] , Оклахома
       *[other] { "" }
    }
gin-rule-oklahoma = Предел для стука
    .choice =
        { $value ->
           *[no] 10
            [yes] По карте (Оклахома)
        }
# After три and четыре a noun takes the genitive singular.
gin-set =
    { $count ->
       *[3] три { RANK($rank, form: "gen") }
        [4] четыре { RANK($rank, form: "gen") }
    }
gin-run = ряд от { RANK($low, form: "gen") } до { CARD($high, form: "gen") }
gin-group =
    { $kind ->
        [set] Сет
        [run] Ряд
        [laid-off] Подложено
        [known] На руках
       *[deadwood] Дедвуд
    }
gin-in = в комбинации: { $meld }
gin-unmelded =
    { $kind ->
        [laid-off] подложено
       *[deadwood] дедвуд
    }
gin-new-card =
    { $action ->
        [take] только что из сброса
       *[draw] только что из колоды
    }
gin-seat-deadwood = дедвуд { $deadwood }
gin-seat-action =
    { $action ->
       *[draw] взял из колоды
        [take] взял из сброса
        [pass] пас
    }
gin-limit =
    { $most ->
        [0] Только джин
       *[other] Стук до { $most }
    }{ $doubled ->
        [yes] , очки вдвое
       *[no] { "" }
    }
gin-take-it = Взять
gin-pass-button = Пас
gin-discard-button = Сбросить
gin-knock-button = Стук
gin-gin-button = Джин!
gin-take-or-pass = Возьмите открытую карту или пасуйте
gin-both-passed = Оба спасовали: берите из колоды
gin-draw-or-take = Возьмите карту из колоды или сброса
gin-last-turn = Последний ход.
gin-to-discard = Выберите, что сбросить
gin-can-knock =
    { $deadwood ->
        [0] Джин! Выберите, что сбросить
       *[other] Можно стучать с дедвудом { $deadwood }: выберите, что сбросить
    }
gin-take = Взять { CARD($card, form: "acc") }
gin-pass = Отказаться от { CARD($card, form: "gen") }
gin-discard = Сбросить { CARD($card, form: "acc") }
gin-knock = Постучать, сбросив { CARD($card, form: "acc") }
gin-go-gin = Объявить джин, сбросив { CARD($card, form: "acc") }
gin-passes =
    { $seat ->
        [you] Вы отказываетесь от { CARD($card, form: "gen") }.
       *[other] { SEAT($seat) } отказывается от { CARD($card, form: "gen") }.
    }
gin-draws = { SEAT($seat) } берёт из колоды.
gin-takes = { SEAT($seat) } берёт { CARD($card, form: "acc") }.
gin-you-draw =
    { $action ->
        [take] Вы берёте из сброса { CARD($card, form: "acc") }.
       *[draw] Вы берёте из колоды { CARD($card, form: "acc") }.
    }
gin-you-meld =
    { $action ->
        [take] Вы берёте из сброса { CARD($card, form: "acc") }, и теперь у вас { $meld }.
       *[draw] Вы берёте из колоды { CARD($card, form: "acc") }, и теперь у вас { $meld }.
    }
gin-discards =
    { $seat ->
        [you] Вы сбрасываете { CARD($card, form: "acc") }.
       *[other] { SEAT($seat) } сбрасывает { CARD($card, form: "acc") }.
    }
gin-deadwood = Дедвуд { $deadwood }.
gin-shows =
    { $count ->
        [0] У { SEAT($seat, form: "gen") } нет комбинаций.
       *[other] У { SEAT($seat, form: "gen") } { $melds }.
    }
gin-lays-off =
    { $seat ->
        [you] Вы подкладываете { CARD($cards, form: "acc") }.
       *[other] { SEAT($seat) } подкладывает { CARD($cards, form: "acc") }.
    }
gin-goes-gin =
    У { SEAT($seat, form: "gen") } джин: { $bonus } { $bonus ->
        [one] очко
        [few] очка
       *[many] очков
    } и ещё { $against } за дедвуд соперника.
gin-wins =
    { $seat ->
        [you] Вы стучите с дедвудом { $deadwood } против { $against } и получаете
       *[other] { SEAT($seat) } стучит с дедвудом { $deadwood } против { $against } и получает
    } { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
gin-knocks =
    { $seat ->
        [you] Вы стучите с дедвудом { $deadwood }.
       *[other] { SEAT($seat) } стучит с дедвудом { $deadwood }.
    }
gin-undercuts =
    { $seat ->
        [you] Вы подрезаете с дедвудом { $deadwood } и получаете
       *[other] { SEAT($seat) } подрезает с дедвудом { $deadwood } и получает
    } { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
gin-doubled = Первая открытая карта — пиковая, и очки удваиваются: { $points }.
gin-drawn-hand = В колоде остались две карты, так что в этой раздаче ничья.
gin-not-a-move = { $move } — не ход: напишите draw, take, pass, 7h или knock-7h
gin-drawn-already = Вы уже взяли карту: теперь сбросьте одну
gin-straight-back = Только что взятую карту нельзя сразу вернуть
gin-too-much =
    { $most ->
        [0] Останется дедвуд { $deadwood }, а эту раздачу завершает только джин
       *[other] Останется дедвуд { $deadwood }, а для стука нужно не больше { $most }
    }
gin-pick-discard-first = Сначала выберите, что сбросить
gin-pick-a-card = Положите одну из своих карт в сброс
gin-must-draw = Другого хода нет: вы оба спасовали.
gin-leaves =
    { $melds ->
        [yes] { CAP(CARD($card)) } даёт комбинацию, но выгода слишком мала.
       *[no] С вашими картами { CARD($card) } не даёт комбинации.
    }
gin-makes-meld =
    { $ending ->
       *[none] Так у вас будет { $meld }.
        [knock] Так у вас будет { $meld }, и можно постучать.
        [gin] Так у вас будет { $meld }, а это джин.
    }
gin-allows =
    { $ending ->
       *[knock] Так вы сможете постучать.
        [gin] Так у вас будет джин.
    }
gin-cuts-deadwood =
    { $outs ->
        [0] Сбросив затем { CARD($card, form: "acc") }, вы снизите дедвуд до { $deadwood }.
       *[other]
            Сбросив затем { CARD($card, form: "acc") }, вы снизите дедвуд до { $deadwood }, а комбинацию со взятой картой { $outs ->
                [one] даст
                [few] дадут
               *[many] дадут
            } { $outs } { $outs ->
                [one] невышедшая карта
                [few] невышедшие карты
               *[many] невышедших карт
            }.
    }
gin-takes-chances =
    { $outs ->
        [0] Эта карта полезнее, чем неизвестная.
       *[other]
            Комбинацию с этой картой { $outs ->
                [one] даст
                [few] дадут
               *[many] дадут
            } { $outs } { $outs ->
                [one] невышедшая карта
                [few] невышедшие карты
               *[many] невышедших карт
            }.
    }
gin-ends-hand = Так вы закончите раздачу, пока ваш дедвуд всего { $deadwood }.
gin-earns-bonus = Так вы получите { $bonus } и весь дедвуд Севера, а подрезать вас нельзя.
gin-leaves-least = Так останется дедвуд { $deadwood }, меньше не получится.
gin-keeps =
    Так вы сохраните { CARD($card, form: "acc") }: комбинацию с { CARD($card, form: "gender") ->
        [m] ним
       *[f] ней
    } { $outs ->
        [one] даст
        [few] дадут
       *[many] дадут
    } { $outs } { $outs ->
        [one] невышедшая карта
        [few] невышедшие карты
       *[many] невышедших карт
    }.
gin-is-safer =
    Это безопаснее, чем сбросить { CARD($card, form: "acc") }: { CARD($card, form: "gender") ->
        [m] он
       *[f] она
    } скорее пригодится Северу.
gin-keeps-chances = Так останется дедвуд { $deadwood } и хорошие шансы на следующие ходы.
gin-is-dead = Это безопасно: у Севера не может быть двух карт для комбинации с этой.
gin-waits-for-gin =
    Так вы играете на джин: его { $outs ->
        [one] даст
        [few] дадут
       *[many] дадут
    } { $outs } { $outs ->
        [one] невышедшая карта
        [few] невышедшие карты
       *[many] невышедших карт
    }.
gin-waits = Так вы играете дальше с дедвудом { $deadwood }: стук сейчас может дать мало или обернуться подрезкой.
gin-odds =
    { $event ->
       *[hand] Шанс выиграть раздачу
        [gin] Шанс собрать джин
        [undercut] Шанс подрезать соперника
        [their-undercut] Риск, что вас подрежут
        [fed] Риск, что Север возьмёт вашу карту
        [their-gin] Риск, что Север соберёт джин
    }: { $yours }% при вашем ходе и { $better }% при лучшем.
