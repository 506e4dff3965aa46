puzzle-about =
    { $kind ->
       *[easy] Лёгкая задача
        [medium] Средняя задача
        [hard] Трудная задача
        [again] Ещё раз
        [own] Из вашей партии
    }
puzzle-task =
    { $own ->
       *[no] Очевидный ход проигрывает. Найдите путь, который сохраняет победу.
        [yes] Здесь вы ошиблись. Найдите путь получше.
    }
puzzle-onward = Хорошо. Продолжайте.
puzzle-loses = Так не выиграть. { $harm }
puzzle-worse = Есть путь получше. { $harm }
puzzle-lower-chance = Так шанс на победу — { $yours }%, а мог быть { $other }%.
puzzle-unlucky = Попытка разумная, но закрытые карты легли неудачно. Поищите другой путь.
puzzle-undecided = Решатель не знает, выигрывает ли это. Поищите другой путь.
puzzle-moral =
    { $solved ->
       *[yes] Решено!
        [no] Вот и ответ.
    } { $own ->
       *[no] Ловушкой был ход «{ $move }».
        [yes] В партии вы сыграли «{ $move }».
    } { $harm }
puzzle-stock =
    { $count ->
        [0] Ни одна карта колоды вам не известна.
       *[other] Сброс и колода в порядке прохода: { JOIN($cards, with: "; ") }.
    }
puzzle-stock-card =
    { $comes ->
       *[yes] { CARD($card) }
        [no] { CARD($card) }, не достать
    }
idea-last-cell = Последняя ячейка отдана не той карте
idea-column-not-regained = Пустой столбец, который уже не вернуть
idea-stock-order = Взятая карта портит порядок колоды
idea-wrong-place = Не то из двух подходящих мест
idea-covered-card = Накрыта карта, которую надо было переложить
