lesson-first-moves = Первые ходы
    .moral = Вот и все первые ходы. В партии кнопка «Совет» всегда покажет хороший ход.
lesson-loses = Отсюда этот расклад уже не выиграть.
lesson-rule-alternate = В столбцах карты кладут по убыванию: красную на чёрную, чёрную на красную.
lesson-rule-in-suit = В столбцах карты кладут по убыванию и по масти.
lesson-rule-any-suit = В столбцах карты кладут по убыванию, масть не важна.
lesson-rule-groups = Любую открытую карту можно перенести со всем, что на ней лежит.
lesson-rule-runs = Цепочка переносится целиком.
lesson-rule-suited-runs = Вместе переносятся только карты одной масти.
lesson-rule-whole-suits = Масть, собранная от короля до туза, уходит со стола.
lesson-rule-home = Чтобы выиграть, соберите в доме каждую масть, начиная с туза.
lesson-rule-any-base = Здесь каждую масть собирают с того достоинства, которое выпало в дом.
lesson-rule-kings = В пустой столбец можно положить только короля.
lesson-rule-cells = В ячейке помещается одна любая карта.
lesson-rule-reserve = Резерв открывается по одной карте.
lesson-rule-draw = В колоде есть ещё карты.
lesson-rule-waste = Взятую карту можно сыграть.
lesson-rule-deal = Когда ходы кончатся, раздайте ещё карт.
lesson-rule-climb = Очистите стол, снимая карты на единицу старше или младше.
lesson-rule-pairs = Разберите пирамиду парами, дающими в сумме 13.
lesson-rule-lone-kings = Король сам по себе даёт 13.
lesson-build = Положите { CARD($card, form: "acc") } на { CARD($onto, form: "acc") }.
lesson-pair = Уберите { CARD($card, form: "acc") } в паре с { CARD($onto, form: "ins") }.
lesson-play = Сыграйте { CARD($card, form: "acc") }.
lesson-send-home = Отправьте { CARD($card, form: "acc") } в дом.
lesson-tap-stock = Нажмите на колоду.
lesson-draw = Нажмите «Взять».
lesson-turn = Откройте закрытую карту.
lesson-uncover = Освободите { CARD($card, form: "acc") }.
lesson-uncover-no-cell = Освободите { CARD($card, form: "acc") }, не занимая ячейку.
lesson-join = Положите { CARD($card, form: "acc") } на карту той же масти.
lesson-complete = Соберите масть до конца.
lesson-longer-run = Подходят две карты. Сыграйте ту, с которой серия длиннее.
lesson-two-fit = На { CARD($onto, form: "acc") } подходят две карты. Выберите лучшую.
lesson-left = Так { CARD($card) } остаётся на месте.
lesson-left-apart = Так { CARD($card) } и { CARD($onto) } остаются врозь.
lesson-left-out = Так { CARD($card) } остаётся на столе.
lesson-left-stock = Так тоже можно. Но сейчас попробуйте колоду.
lesson-left-covered =
    Так { CARD($card) } остаётся { CARD($card, form: "gender") ->
        [m] накрытым
       *[f] накрытой
    }.
lesson-left-in-cell = Так { CARD($card) } остаётся в ячейке.
lesson-left-no-gap = Так у вас не будет пустого столбца.
lesson-left-hidden =
    { $count ->
        [1] Так { CARD($card) } остаётся на закрытой карте.
       *[other]
            Так { CARD($card) } остаётся на { $count } { $count ->
                [one] закрытой карте
                [few] закрытых картах
               *[many] закрытых картах
            }.
    }
lesson-taken-hidden =
    Место на { CARD($onto, form: "pre") } теперь занято, и { CARD($card) } остаётся на { $count ->
        [1] закрытой карте
       *[other]
            { $count } { $count ->
                [one] закрытой карте
                [few] закрытых картах
               *[many] закрытых картах
            }
    }.
lesson-taken-covered = Место на { CARD($onto, form: "pre") } теперь занято, и { CARD($card) } по-прежнему накрывает { CARD($other, form: "acc") }.
lesson-turned = Так открывается закрытая карта.
lesson-cost-a-cell = Карта свободна, но на это ушла ячейка. Осталось ячеек: { $count }.
lesson-mixed = { CAP(CARD($card)) } и { CARD($other) } разных мастей, поэтому вместе их не перенести.
lesson-run-goes =
    { CAP(CARD($card)) } начинает серию из { $count } { $count ->
        [one] карты
        [few] карт
       *[many] карт
    }.
lesson-run-ends =
    На { CARD($card, form: "acc") } положить нечего, и в серии всего { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }.
lesson-go-on = Подходят две карты. Сыграйте ту, после которой серия продолжится.
lesson-dead-end = На { CARD($card, form: "acc") } положить нечего, а колоды нет, так что игра окончена.
lesson-partner-gone =
    Без { CARD($onto, form: "gen") } у { CARD($card, form: "gen") } нет пары, и { CARD($card, form: "gender") ->
        [m] он
       *[f] она
    } по-прежнему накрывает { CARD($other, form: "acc") }.
lesson-first-minute = Первая минута
    .moral = Вот и вся игра: откройте все карты и отправьте их в дом.
lesson-first-minute-idea = Нажимайте на карты или тяните их. Кладите по убыванию: красную на чёрную, чёрную на красную.
lesson-turn-first = Сначала откройте карту
    .moral = Если есть выбор, делайте ход, который открывает закрытую карту.
lesson-turn-first-idea = От победы вас отделяют закрытые карты.
lesson-deepest = Сначала самая глубокая стопка
    .moral = Если карту открывают два хода, начните там, где закрытых больше.
lesson-deepest-idea = Сосчитайте закрытые карты.
lesson-deeper =
    Этот столбец скрывал { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }, а другой — только { $fewer }.
lesson-which-king = Какой из королей?
    .moral = Отдавайте пустой столбец королю, который лежит на закрытых картах.
lesson-two-kings = На пустой столбец претендуют два короля. Выберите лучшего.
lesson-column-taken =
    Столбец теперь занят, и { CARD($card) } остаётся на { $count ->
        [1] закрытой карте
       *[other]
            { $count } { $count ->
                [one] закрытой карте
                [few] закрытых картах
               *[many] закрытых картах
            }
    }.
lesson-hold-back = Когда придержать карту
    .moral = Если проходов хватает, оставляйте карту в сбросе, пока она не понадобится другой.
lesson-hold-back-idea = Карты из сброса выйдут снова.
lesson-play-or-draw = { CAP(CARD($card, form: "acc")) } можно положить на { CARD($onto, form: "acc") }. Сыграть или взять из колоды?
lesson-twin-blocked =
    Затем открывается { CARD($card) }, но { CARD($card, form: "gender") ->
        [m] его
       *[f] её
    } место уже занимает { CARD($other) }.
lesson-twin-fits =
    Затем открывается { CARD($card) }, и { CARD($card, form: "gender") ->
        [m] его
       *[f] её
    } место ещё свободно.
lesson-take-back = Обратно из дома
    .moral = Карту, которая рано ушла в дом, можно вернуть и положить на неё другую.
lesson-take-back-idea = Карту можно вернуть из дома.
lesson-make-a-place = Подготовьте место для { CARD($card, form: "gen") }.
lesson-one-pass = Когда проход один
    .moral = Если число проходов ограничено, не пропускайте карту, которая нужна другой.
lesson-one-pass-idea = В этой партии колоду проходят один раз.
lesson-buried-for-good =
    Теперь { CARD($card) } { CARD($card, form: "gender") ->
        [m] завален
       *[f] завалена
    }, а второго прохода не будет.
lesson-recycle = Перед пересдачей
    .moral = Если число проходов ограничено, перед пересдачей сыграйте всё, что можно.
lesson-recycle-idea = Колода пуста, и осталась одна пересдача.
lesson-best-move = Найдите лучший ход.
lesson-recycle-spent =
    Последняя пересдача потрачена, а до { CARD($card, form: "gen") } теперь { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    } колодой.
lesson-frees-next =
    Так освобождается { CARD($card) }, и { CARD($card, form: "gender") ->
        [m] его
       *[f] её
    } тоже можно сыграть.
lesson-dig = Достаньте следующую карту
    .moral = Разбирайте столбцы, где карта, готовая уйти в дом, лежит неглубоко.
lesson-dig-idea = Найдите карту, которая может уйти в дом.
lesson-freed = Теперь { CARD($card) } может уйти в дом.
lesson-cells = Берегите ячейки
    .moral = Освобождайте ячейки при первой возможности. Прежде чем занять ячейку, решите, как её освободите.
lesson-cells-idea = Каждая занятая ячейка укорачивает цепочки, которые можно перенести.
lesson-cell-back = Так ячейка снова свободна.
lesson-taken-cell = Место на { CARD($onto, form: "pre") } теперь занято, и { CARD($card) } остаётся в ячейке.
lesson-last-cell = Займите последнюю ячейку так, чтобы одна тут же освободилась.
lesson-cells-full = Теперь все ячейки заняты, и ни одной карте из них не выйти.
lesson-empty-column = Чего стоит пустой столбец
    .moral = Добивайтесь пустого столбца. Он вмещает целую цепочку и удваивает длину переноса.
lesson-empty-column-idea = С пустым столбцом можно перенести вдвое больше карт.
lesson-run-moves =
    С пустым столбцом можно перенести сразу { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }.
lesson-run-too-long = Без пустого столбца цепочку от { CARD($card, form: "gen") } не перенести на { CARD($onto, form: "acc") }: она слишком длинная.
lesson-not-yet-home = В дом ещё рано
    .moral = Не уводите одну масть далеко вперёд, пока она нужна младшим картам.
lesson-better-than-home = { CAP(CARD($card)) } может уйти в дом. Найдите ход получше.
lesson-home-too-soon = Теперь { CARD($onto) } в доме, и { CARD($card, form: "dat") } не выбраться из ячейки.
lesson-in-suit = Кладите по масти
    .moral = По возможности кладите по масти, чтобы цепочки можно было переносить.
lesson-two-places = Для { CARD($card, form: "gen") } есть два места. Выберите одно.
lesson-move-as-one = Дальше они переносятся вместе, и открывается закрытая карта.
lesson-pinned = { CAP(CARD($card)) } другой масти, поэтому { CARD($other) } застревает на закрытых картах.
lesson-deal-last = Порядок перед раздачей
    .moral = Перед раздачей соедините по масти всё, что можно.
lesson-deal-last-idea = Раздача накрывает все столбцы.
lesson-before-deal = Нужно ли что-то сделать до раздачи?
lesson-joined = Так { CARD($card) } ложится на свою масть.
lesson-dealt-apart = Раздача заваливает { CARD($card, form: "acc") } и { CARD($onto, form: "acc") }, а вы не успели их соединить.
lesson-whole-runs = Не рвите цепочки
    .moral = Заполняйте столбец одиночной картой или целой цепочкой, но не её частью.
lesson-whole-runs-idea = Пока есть пустой столбец, раздавать нельзя.
lesson-fill = Заполните его без ущерба для цепочек.
lesson-runs-whole = Все цепочки целы, и можно раздавать.
lesson-parted = Так вы отрываете { CARD($card, form: "acc") } от { CARD($onto, form: "gen") }, и раздача заваливает обе карты.
lesson-left-gap = Один столбец всё ещё пуст, так что раздавать нельзя.
lesson-rule-free-tiles = Плитка свободна, если открыта сверху и с одного бока.
lesson-match = Уберите эту пару.
lesson-left-tiles = Эту пару тоже можно убрать. Но сейчас уберите отмеченную.
lesson-three-free = Свободны три такие же плитки, как отмеченная. Уберите две из них так, чтобы освободить её.
lesson-still-blocked = Так отмеченная плитка остаётся запертой.
lesson-rule-jump = Колышек прыгает через соседа и снимает его.
lesson-jump = Прыгните в центр.
lesson-left-peg = Так тоже можно. Но сейчас прыгните отмеченным колышком.
lesson-rule-one-peg = Чтобы выиграть, оставьте один колышек.
lesson-find-jump = Найдите прыжок, который к этому ведёт.
lesson-stranded =
    Так на доске остаётся { $count } { $count ->
        [one] колышек
        [few] колышка
       *[many] колышков
    }, а прыжков больше нет.
lesson-rule-call = Двойки — самые младшие, тузы — самые старшие.
lesson-rule-gone = Вышедшая карта больше не появится.
lesson-call = Следующая карта скорее будет старше или младше { CARD($card, form: "gen") }?
lesson-odds = Среди оставшихся карт старших было { $higher }, а младших — { $lower }.
lesson-rule-pass = Раздача начинается с передачи карт.
lesson-pass = Выберите эти три карты и передайте их.
lesson-left-pass = Передать можно любые три. Но сейчас передайте отмеченные.
lesson-rule-trick = Ходите в масть. Взятку берёт старшая карта.
lesson-duck = Очки здесь штрафные, так что не берите эту взятку.
lesson-took-points =
    Так вы берёте взятку, а с ней { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }.
lesson-rule-void = Если нужной масти нет, кладите любую карту.
lesson-shed = Избавьтесь от самой дорогой.
lesson-kept-queen = Так у вас остаётся { CARD($card) }, а это 13 очков.
lesson-rule-melds = Комбинация — это не меньше трёх карт одного достоинства или одной масти подряд.
lesson-take = Возьмите { CARD($card, form: "acc") }, если получится комбинация.
lesson-left-meld =
    Так вы упускаете { CARD($card, form: "acc") }, а с { CARD($card, form: "gender") ->
        [m] ним
       *[f] ней
    } сложилась бы комбинация.
lesson-rule-deadwood = Карты вне комбинаций — это дедвуд, он идёт вам в минус.
lesson-discard = Сбросьте карту так, чтобы дедвуд был наименьшим.
lesson-more-deadwood = Без { CARD($card, form: "gen") } дедвуд был бы меньше: { $count }.
lesson-rule-knock = При дедвуде не больше 10 можно постучать и закончить раздачу.
lesson-knock = Выберите { CARD($card, form: "acc") } и постучите.
lesson-no-knock = Раздача продолжается, хотя можно было постучать с дедвудом { $count }.
lesson-rule-match = Кладите карту той же масти или того же достоинства, что и верхняя.
lesson-rule-eights = Восьмёрку можно класть на любую карту.
lesson-sure-out = Сыграйте так, чтобы последняя карта наверняка подошла.
lesson-may-not-fit =
    Так у вас остаётся { CARD($card) }, а { CARD($card, form: "gender") ->
        [m] он
       *[f] она
    } может не подойти.
