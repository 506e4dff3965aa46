not-a-move = { $text } — не ход: напишите, например, { OR($examples) }
deck-of =
    { $count ->
        [52]
            { $suits ->
                [1] 52 карты, по четыре каждой пиковой
               *[2] 52 карты, по две каждой червовой и пиковой
            }
       *[104]
            { $suits ->
                [1] 104 карты, по восемь каждой пиковой
                [2] 104 карты, по четыре каждой червовой и пиковой
               *[4] 104 карты, по две каждой
            }
    }
already-there = Карта уже там
pile-is-empty = Эта стопка пуста
no-cards-here = В колоду и сброс карты класть нельзя
only-face-up = Перекладывать можно только открытые карты
choose-a-card = Выберите карту для хода
choose-a-place = Выберите место для { CARD($card, form: "gen") }
nowhere-to-go = { CAP(CARD($card, form: "acc")) } некуда положить
column = столбец { $number }
column-is-empty = Этот столбец пуст
only-a-run =
    { $build ->
       *[colours] Вместе переносятся только карты по убыванию с чередованием цвета
        [suit] Вместе переносятся только карты одной масти по убыванию
        [any] Вместе переносятся только карты по убыванию
        [nothing] Из столбца можно взять только верхнюю карту
    }
column-takes =
    { $build ->
       *[colours]
            { $red ->
                [yes]
                    На { CARD($top, form: "acc") } можно положить только { RANK($rank, form: "gender") ->
                        [m] красного
                       *[f] красную
                    } { RANK($rank, form: "acc") }
               *[no]
                    На { CARD($top, form: "acc") } можно положить только { RANK($rank, form: "gender") ->
                        [m] чёрного
                       *[f] чёрную
                    } { RANK($rank, form: "acc") }
            }
        [suit] На { CARD($top, form: "acc") } можно положить только { CARD($card, form: "acc") }
        [any] На { CARD($top, form: "acc") } можно положить только { RANK($rank, form: "acc") }
    }
nothing-on-an-ace = На туза ничего класть нельзя
no-building = В столбцы карты класть нельзя
empty-column-takes =
    { $fill ->
       *[kings] В пустой столбец можно положить только короля
        [nothing] Пустой столбец остаётся пустым
    }
no-room-for-run =
    Места хватит, чтобы перенести { $room } { $room ->
        [one] карту
        [few] карты
       *[many] карт
    }, а не { $count }{ $cells ->
       *[yes] : освободите ячейку или столбец
        [no] { "" }
    }
move-onto =
    { $more ->
        [0] { CAP(CARD($card)) } на { CARD($top, form: "acc") }, столбец { $number }
       *[other]
            { CAP(CARD($card)) } и ещё { $more } { $more ->
                [one] карта
                [few] карты
               *[many] карт
            } на { CARD($top, form: "acc") }, столбец { $number }
    }
move-to-empty-column =
    { $more ->
        [0] { CAP(CARD($card)) } в пустой столбец { $number }
       *[other]
            { CAP(CARD($card)) } и ещё { $more } { $more ->
                [one] карта
                [few] карты
               *[many] карт
            } в пустой столбец { $number }
    }
column-left-empty = Столбец { $number } пуст.
turned-up = Открывается { CARD($card) }, столбец { $number }.
cell = ячейка { $number }
cell-is-empty = Эта ячейка пуста
cell-holds-one = В ячейке помещается только одна карта
cell-holds = В этой ячейке лежит { CARD($card) }
already-in-a-cell = Карта уже в ячейке
move-to-cell = { CAP(CARD($card)) } в ячейку { $number }
cells-free =
    { $count ->
        [0] Все ячейки заняты.
       *[other] Свободных ячеек: { $count }.
    }
foundation =
    { $second ->
        [yes] второй дом { SUIT($suit, form: "gen") }
       *[no] дом { SUIT($suit, form: "gen") }
    }
foundation-starts = Дом начинается с { RANK($rank, form: "gen") }
home-one-at-a-time = В дом карты кладут по одной
home-first = Сначала нужно отправить в дом { CARD($card, form: "acc") }
home-stays = Из дома карты не возвращаются
only-top-of-foundation = Из дома можно взять только верхнюю карту
move-home = { CAP(CARD($card)) } в дом
finished-runs = собранные цепочки
runs-note = { $count } из { $runs }
run-leaves-by-itself = Цепочка одной масти от короля до туза уходит сама и не возвращается
run-left = Цепочка { SUIT($suit, form: "gen") } собрана и уходит из столбца { $number }: { $count } из { $runs }.
stock = колода
stock-spent = закончилась
stock-note =
    { $count ->
        [0] пусто
       *[other]
            { $count } { $count ->
                [one] карта
                [few] карты
               *[many] карт
            }
    }{ $left ->
        [never] { "" }
        [none] , пересдачи без ограничений
       *[other] , осталось пересдач: { $left }
    }
stock-is-empty = Колода пуста
stock-not-empty = В колоде ещё есть карты
nothing-to-draw = Брать больше нечего
no-recycles = Пересдач не осталось
move-draw = Взять из колоды
move-recycle = Перевернуть сброс
drew =
    { $more ->
        [0] Из колоды выходит { CARD($card) }.
       *[other] Из колоды выходит { CARD($card) }, поверх { CARD($under, form: "gen") }.
    }
moved-to-waste = { CAP(CARD($card)) } уходит в сброс.
recycled =
    { $left ->
        [none] Сброс перевёрнут.
       *[other] Сброс перевёрнут. Осталось пересдач: { $left }.
    }
stock-shows = В колоде сверху { CARD($card) }.
stock-left-empty = Колода пуста.
stuck-no-recycles =
    { $stock ->
        [0] Верхнюю карту сброса некуда положить, а пересдач не осталось.
       *[other] Ни одну из карт, которые ещё выйдут, не сыграть, а пересдач не осталось.
    }
stuck-stock-spent = Колода закончилась, а верхнюю карту сброса некуда положить.
stuck-stock =
    { $draw ->
       *[1] Ни одну карту из колоды и сброса не сыграть.
        [3] Если брать по три карты, не выходит ни одной подходящей.
    }
waste = сброс
waste-is-empty = Сброс пуст
only-top-of-waste = Из сброса можно взять только верхнюю карту
waste-shows = В сбросе сверху { CARD($card) }.
deals-note = осталось раздач: { $count }
fill-before-deal = Перед раздачей заполните все пустые столбцы
no-cards-to-stock = В колоду карты класть нельзя
move-deal = Раздать по карте в каждый столбец
move-deal-the-last =
    { $count ->
        [1] Раздать последнюю карту
       *[other]
            Раздать { $count } { $count ->
                [one] последнюю карту
                [few] последние карты
               *[many] последних карт
            }
    }
dealt-cards = Раздача, начиная со столбца 1: { JOIN(CARD($cards), with: ", ") }.
deals-left = Осталось раздач: { $count }.
stuck-too-few = Карт не хватает, чтобы заполнить все столбцы, поэтому раздача невозможна.
reserve = резерв
no-cards-to-reserve = В резерв карты класть нельзя
reserve-filled = { CAP(CARD($card)) } из резерва занимает столбец { $number }.
reserve-shows =
    { $card ->
        [none] Резерв пуст.
       *[other] В резерве сверху { CARD($card) }.
    }
place = ряд { $row }, карта { $along }
    .covered = ряд { $row }, карта { $along }, накрыта
    .opened = Освобождается { CARD($card) }, ряд { $row }, карта { $along }.
place-is-empty = Здесь пусто
card-is-covered = { CAP(CARD($card)) } лежит под { CARD($covers, form: "ins") }
card-not-free =
    { CAP(CARD($card)) } ещё не { CARD($card, form: "gender") ->
        [m] свободен
       *[f] свободна
    }
waste-takes = На { CARD($top, form: "acc") } можно положить только карту на единицу старше или младше
stuck-climbing = Нет свободной карты на единицу старше или младше { CARD($top, form: "gen") }.
waste-keeps = Из сброса карты не возвращаются
move-to-waste = { CAP(CARD($card)) } в сброс
fan = веер { $number }
fan-shows =
    { $card ->
        [none] Веер { $number } разобран.
       *[other] В веере { $number } сверху { CARD($card) }.
    }
only-top-of-fan = Из веера можно взять только верхнюю карту
only-to-the-hole = Карты можно класть только в дыру
hole = чёрная дыра
hole-keeps = Из дыры ничто не возвращается
move-to-hole = { CAP(CARD($card)) } в дыру
option-draw = Брать из колоды
    .choice =
        { $value ->
           *[1] По одной
            [3] По три
        }
option-scoring = Подсчёт очков
    .choice =
        { $value ->
            [none] Нет
           *[standard] Обычный
            [vegas] Вегас
        }
option-gaps = В пустой столбец
    .choice =
        { $value ->
           *[any] Любую
            [kings] Короля
            [nothing] Ничего
        }
option-suits = Масти
    .choice =
        { $value ->
           *[1] Одна
            [2] Две
            [4] Четыре
        }
sign-run = Серия
sign-par = Пар
sign-count = { $count }
run-scores =
    Серия { $count }, за ход { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
you-scored = Ваш счёт: { $score }.
against-par =
    { $way ->
        [under] Ваш счёт: { $score }, на { $strokes } ниже пара.
       *[level] Ваш счёт: { $score }, ровно пар.
        [over] Ваш счёт: { $score }, на { $strokes } выше пара.
    }
