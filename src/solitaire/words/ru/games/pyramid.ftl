pyramid = Пирамида
    .line = Пары с суммой 13 и две пересдачи
pyramid-rules = Две пересдачи
pyramid-discard = отбой
pyramid-discard-place = Сюда попадают убранные короли и пары
pyramid-removed-already =
    { CAP(CARD($card)) } уже { CARD($card, form: "gender") ->
        [m] убран
       *[f] убрана
    }
pyramid-only-tops = В колоде и сбросе можно сыграть только верхние карты
pyramid-choose-partner = Выберите пару для { CARD($card, form: "gen") }
pyramid-needs =
    { $rank ->
        [0] Король убирается без пары
       *[other] { CAP(CARD($card)) } даёт 13 только с { RANK($rank, form: "ins") }
    }
pyramid-remove = Убрать { CARD($cards, form: "acc") }
pyramid-removed = Вы убрали { CARD($cards, form: "acc") }.
pyramid-waste-shows =
    { $card ->
        [none] Сброс пуст.
       *[other] В сбросе сверху { CARD($card) }.
    }
pyramid-stuck = Ни в колоде, ни в сбросе нет пары для свободных карт пирамиды.
pyramid-stuck-buried = Нужная карта завалена в сбросе, а пересдач не осталось.
pyramid-clears = Этот ход разбирает пирамиду до конца.
pyramid-helps-uncover = Так на { CARD($card, form: "pre") } останется только одна карта.
pyramid-king-is-safe = Это безопасно: король не нужен ни одной карте.
pyramid-thins = Так в колоде и сбросе станет меньше карт.
pyramid-leads-to-pair = Этот ход ведёт к паре.
pyramid-leads-to-buried = Этот ход ведёт к карте, заваленной в сбросе.
pyramid-digs-out =
    Этот ход освобождает { CARD($card, form: "acc") }: { CARD($card, form: "gender") ->
        [m] он
       *[f] она
    } понадобится для { CARD($partner, form: "gen") }.
pyramid-brings-up =
    Так{ $draws ->
        [none] { "" }
       *[other]
            { " " }за { $draws } { $draws ->
                [one] ход
                [few] хода
               *[many] ходов
            } колодой
    } вы откроете { $what ->
       *[cards]
            { $waiting ->
                [none] { CARD($cards, form: "acc") }
               *[other] { CARD($cards, form: "acc") } для { CARD($waiting, form: "gen") }
            }
        [unseen]
            { $waiting ->
                [none] карту, которую можно убрать
               *[other] пару для { CARD($waiting, form: "gen") }
            }
    }{ $recycled ->
        [yes] , уже после пересдачи.
       *[no] { "." }
    }
pyramid-leave = Оставьте { CARD($cards, form: "acc") }: иначе { CARD($stranded, form: "dat") } не хватит пары.
pyramid-keep =
    Придержите { CARD($card, form: "acc") }: { CARD($card, form: "gender") ->
        [m] он
       *[f] она
    } уйдёт в паре с { CARD($partner, form: "ins") }.
pyramid-needless-pair = Пара из колоды и сброса, хотя одна из карт была нужна пирамиде
    .tip = Разобрать надо только пирамиду, так что берегите карты, которые ей ещё нужны.
pyramid-spent-spare = Потрачена запасная карта, хотя пара была в пирамиде
    .tip = Сначала ищите пару в самой пирамиде, а уже потом в колоде или сбросе.
pyramid-wrong-twin = Не та из двух равных карт
    .tip = Берите ту, под которой больше карт её достоинства и парного ему.
pyramid-stranded-card = У заваленной карты отнята пара
    .tip = Считайте оставшиеся пары: карте не подойдёт та, что лежит над ней или под ней.
pyramid-overlooked-pair = Пропущена пара
    .tip = Взгляните на колоду и сброс, прежде чем брать дальше: эти карты могут больше не выйти.
