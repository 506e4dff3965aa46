hearts = Червы
hearts-rules =
    { $level ->
        [casual] Любитель
       *[strong] Сильный
        [expert] Эксперт
    }{ $goal ->
        [100] { "" }
       *[other] , до { $goal }
    }{ $jack ->
        [yes] , валет бубен
       *[other] { "" }
    }{ $queen ->
        [yes] , дама открывает червы
       *[other] { "" }
    }
hearts-rule-jack = Валет бубен
    .choice =
        { $value ->
           *[no] Обычный
            [yes] Даёт −10
        }
hearts-rule-queen = Чем открываются червы
    .choice =
        { $value ->
           *[no] Червами
            [yes] И дамой пик
        }
hearts-passed-to = передано { SEAT($seat, form: "dat") }
hearts-played-by =
    { $led ->
        [yes]
            { $seat ->
                [you] ваш заход
               *[other] заход { SEAT($seat, form: "gen") }
            }
       *[no]
            { $seat ->
                [you] ваш ход
               *[other] ход { SEAT($seat, form: "gen") }
            }
    }
hearts-taken-by =
    { $last ->
        [yes] последняя взятка, досталась { SEAT($seat, form: "dat") }
       *[no] досталось { SEAT($seat, form: "dat") }
    }
hearts-winning-card = берёт взятку
hearts-seat-points =
    { $how ->
        [over] взято { $points }
        [gain] { $points }
       *[loss] +{ $points }
    }
hearts-button =
    { $way ->
       *[left] Передать влево
        [across] Передать напротив
        [right] Передать вправо
    }
hearts-arrow =
    { $way ->
       *[left] ←
        [across] ↑
        [right] →
    }
hearts-choose-for = Выберите три карты для { SEAT($seat, form: "gen") }
hearts-last-trick-sign = Прошлая взятка
hearts-recalled =
    { $took ->
        [yes] Взятка у { SEAT($seat, form: "gen") }
       *[no] { SEAT($seat) }
    }
hearts-suit-sign = Червы
hearts-suit-state =
    { $broken ->
        [yes] открыты
       *[no] закрыты
    }
hearts-to-pass =
    Передайте три карты { $way ->
       *[left] влево
        [across] напротив
        [right] вправо
    }, { SEAT($seat, form: "dat") }
hearts-to-lead =
    { $first ->
        [yes] Зайдите с двойки треф
       *[no] Ваш заход
    }
hearts-to-follow = Ходите в масть: { SUIT($suit) }
hearts-to-discard =
    { $first ->
        [yes] Нет { SUIT($suit, form: "gen") }: снесите карту
       *[no] Нет { SUIT($suit, form: "gen") }: кладите любую карту
    }
hearts-passed-you = Отмеченные карты — от { SEAT($seat, form: "gen") }.
hearts-hold-hand = В этой раздаче карты не передают.
hearts-pass = Передать { CARD($cards, form: "acc") }
hearts-you-pass = Вы передаёте { SEAT($to, form: "dat") } { CARD($cards, form: "acc") }.
hearts-passes = { SEAT($seat) } передаёт { SEAT($to, form: "dat") } три карты.
hearts-you-receive = Вы получаете { CARD($cards, form: "acc") }.
hearts-leads =
    { $seat ->
        [you] Вы заходите с { CARD($card, form: "gen") }.
       *[other] { SEAT($seat) } заходит с { CARD($card, form: "gen") }.
    }
hearts-now-broken = Червы открыты.
hearts-takes =
    { $seat ->
        [you] Вы берёте взятку
       *[other] { SEAT($seat) } берёт взятку
    }{ $points ->
        [0] { "." }
       *[other]
            , в ней { $points } { $points ->
                [one] очко
                [few] очка
               *[many] очков
            }.
    }
hearts-moon =
    { $seat ->
        [you] Вы прокрутили динамо!
       *[other] { SEAT($seat) } прокручивает динамо!
    } Остальные получают по { $points }.
hearts-jack-taken = Валет бубен достаётся { SEAT($seat, form: "dat") }.
hearts-points-taken = Взято очков: { $shares }.
hearts-seat-card =
    { $spoken ->
        [yes] { SEAT($seat) }, { CARD($card) }.
       *[no] { SEAT($seat) } { $card }
    }
hearts-trick = Эта взятка: { SENTENCES($plays) }
hearts-last-trick = Прошлая взятка: { SENTENCES($plays) }
hearts-no-lead = Захода ещё не было
hearts-no-trick-yet = Взяток ещё не было
hearts-follow = Нужно ходить в масть: { SUIT($suit) }
hearts-no-points = В первую взятку нельзя класть штрафные карты
hearts-not-broken = Червы ещё не открыты: зайдите с другой масти
hearts-two-must-lead = Заходить нужно с двойки треф
hearts-pass-three = Выберите три карты для передачи
hearts-no-passing-now = Сейчас карты не передают: сыграйте одну
hearts-pick-three = Выберите три карты и нажмите «Передать»
hearts-pick-a-card = Сыграйте одну из своих карт
hearts-not-a-move =
    { $passing ->
        [yes] { $move } — не ход: напишите три карты, например 2c+3d+Qs
       *[no] { $move } — не ход: напишите карту, например Qs
    }
hearts-passes-for-moon = Так у вас останутся карты, с которыми можно прокрутить динамо.
hearts-passes-queen =
    { $voids ->
        [0] Так вы избавитесь от дамы пик.
       *[other] Так вы избавитесь от дамы пик и останетесь без { SUIT($suits, form: "gen") }.
    }
hearts-passes-high-spade =
    { $voids ->
        [0] Так вы отдадите пику, которая может поймать даму.
       *[other] Так вы отдадите пику, которая может поймать даму, и останетесь без { SUIT($suits, form: "gen") }.
    }
hearts-passes-suit =
    { $guards ->
        [0] Так вы останетесь без { SUIT($suits, form: "gen") }.
       *[other]
            Так вы останетесь без { SUIT($suits, form: "gen") }, а даму { $guards ->
                [one] прикроет
                [few] прикроют
               *[many] прикроют
            } ещё { $guards } { $guards ->
                [one] пика
                [few] пики
               *[many] пик
            }.
    }
hearts-passes-safest =
    { $guards ->
        [0] С оставшимися картами риск набрать очки, похоже, наименьший.
       *[other]
            С оставшимися картами риск набрать очки, похоже, наименьший, а даму { $guards ->
                [one] прикроет
                [few] прикроют
               *[many] прикроют
            } ещё { $guards } { $guards ->
                [one] пика
                [few] пики
               *[many] пик
            }.
    }
hearts-only-card = Это единственная карта, которую можно сыграть.
hearts-all-taken = Этот ход не хуже других: все очки уже разобраны.
hearts-shoots = Это игра на динамо: у других очков нет, а с вашими картами можно взять все.
hearts-stops-moon = Это попытка взять очко: пока все очки у { SEAT($seat, form: "gen") }, и он может прокрутить динамо.
hearts-guards-moon = Это защита от динамо: пока все очки у { SEAT($seat, form: "gen") }.
hearts-takes-jack = Так вы возьмёте валета бубен.
hearts-waits-for-jack = Так вы сбережёте { CARD($card, form: "acc") }, чтобы поймать валета.
hearts-drives-out-queen = Этот заход помогает выбить даму пик, и в этой взятке она вам не достанется.
hearts-leads-lowest = Эта карта не возьмёт взятку: все { SUIT($suit) } у соперников старше.
hearts-leads-last = Так вы останетесь без { SUIT($suit, form: "gen") } и сможете сносить на них карты.
hearts-leads-low = Карта мелкая, и кому-то, скорее всего, придётся её перебить.
hearts-leads-early = Так вы отдадите одну из своих { SUIT($suit, form: "gen") }, пока эта масть, скорее всего, есть у всех.
hearts-leads-cheapest = Этот заход, похоже, обойдётся дешевле всего и сейчас, и потом.
hearts-throws-queen = Так дама пик достанется другому.
hearts-throws-high-spade = Так вы снесёте пику, которая может поймать даму.
hearts-throws-point = Так очко достанется другому.
hearts-throws-last = Так вы снесёте последнюю из своих { SUIT($suit, form: "gen") }.
hearts-throws-winner = Так вы снесёте карту, которая позже могла бы взять взятку.
hearts-throws-spare = Так вы снесёте ненужную карту.
hearts-drops-queen = Так вы подбросите даму под старшую пику.
hearts-ducks =
    { $highest ->
        [yes] Это старшая из ваших карт, которые не возьмут взятку.
       *[no] Эта карта не возьмёт взятку.
    }
hearts-high-on-clean-trick = Так карта постарше уйдёт во взятку без очков.
hearts-high-on-first-trick = Так карта постарше уйдёт в первую взятку, куда нельзя класть очки.
hearts-must-take = Взятка всё равно ваша, и отдать лучше эту карту.
hearts-may-be-beaten = Это ваша младшая карта, и её перебьют вероятнее всего.
hearts-under-queen = Эта карта младше дамы пик.
hearts-pays-now =
    { $certain ->
        [yes] Так вы берёте эту взятку, зато избавляетесь от карты, которая позже может стоить дороже.
       *[no] Так вы рискуете взять эту взятку, зато избавляетесь от карты, которая позже может стоить дороже.
    }
hearts-high-now = Так сейчас уйдёт карта, которая позже могла бы принести штрафные очки.
hearts-odds =
    { $event ->
       *[trick] Вероятность взять эту взятку
        [queen] Риск взять даму
        [jack] Шанс взять валета
        [moon] Шанс прокрутить динамо
        [their-moon] Риск, что динамо прокрутит другой
        [clean] Шанс не взять ни очка
    }: { $yours }% при вашем ходе и { $better }% при лучшем.
