quote = «{ $text }»
quote-type = значение типа { $type }
not-a-deal = Номер расклада — целое число от 1 до { $last }, а не { $given }
not-a-day = { $text } — не дата от { $first } до { $last }
not-a-card = { $text } — не карта: напишите достоинство и масть, например Ah или Td
deal-or-cards = Укажите что-то одно: номер расклада или карты
cards-not-text = Для карт нужен текст вроде «5c 7h …», а не { $given }
cards-too-long =
    Список { $piece ->
       *[card] карт
        [tile] плиток
        [peg] колышков
    } слишком длинный: предел — { $most } { $most ->
        [one] символ
        [few] символа
       *[many] символов
    }
deck-wrong = Для расклада нужны { $needed }: { JOIN($faults, with: "; ") }
deck-of-52 = 52 разные карты
deck-count = здесь их { NUMBER($count, useGrouping: 0) }
deck-extra =
    { $cards } { $count ->
        [1] встречается
       *[other] встречаются
    } { $single ->
       *[yes] повторно
        [no] слишком часто
    }
deck-missing =
    { $count ->
        [1] отсутствует { $cards }
       *[other] отсутствуют { $cards }
    }
first-few =
    { $more ->
        [0] { JOIN($shown, with: ", ") }
       *[other] { JOIN($shown, with: ", ") } и ещё { $more }
    }
game-unknown = Игры { $game } нет: выберите { OR($known) }
rule-unknown =
    { $count ->
        [0] В этой игре нет правила { $rule }: правила в ней не выбираются
       *[other] В этой игре нет правила { $rule }: укажите { OR($known) }
    }
rule-value = Для { $rule } нужно { OR($allowed) }, а не { $given }
rule-count = Для { $rule } нужно число от 0 до { $most } или unlimited, а не { $given }
move-refused = Ход { NUMBER($number, useGrouping: 0) }, { $move }, невозможен. { $why }
link-altered = Ссылка обрезана или изменена: попросите прислать её снова
link-damaged = Ссылка повреждена вот здесь: { $place }
link-field-twice = Поле { $field } указано в ссылке дважды
link-field-unknown = У ссылок нет поля { $field }: возможно, имелось в виду «{ $meant }»
link-moves-twice = Укажите что-то одно: ходы или сжатые ходы
link-no-deal = В ссылке есть ходы, но нет ни расклада, ни карт для них
link-too-long =
    Ссылка слишком длинная: предел — { $most } { $most ->
        [one] символ
        [few] символа
       *[many] символов
    }
link-moves-too-long =
    Запись ходов в ссылке слишком длинная: предел — { $most } { $most ->
        [one] символ
        [few] символа
       *[many] символов
    }
challenge-newer = Вызов создан в более новой версии: обновите игру и откройте его снова
challenge-too-long =
    В этой партии { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } — столько в ссылку не поместится. Сам расклад можно отправить через «Меню», «Поделиться»
not-a-backup = Этот файл — не резервная копия «Пасьянса»
newer-format =
    { $what ->
       *[save] Сохранение сделано
        [result] Один из результатов записан
        [backup] Резервная копия сделана
    } в более новой версии (формат { $format })
newer-game = Сохранение сделано в более новой версии: в этой нет игры { $game }
newer-rule = Сохранение сделано в более новой версии: в этой нет правила { $rule }
newer-rules =
    { $rules ->
        [none] Из более новой версии
       *[other] Из более новой версии ({ $rules })
    }
damaged =
    { $what ->
       *[save] Сохранение повреждено
        [result] Один из результатов повреждён
        [backup] Резервная копия повреждена
        [entry] Сохранённая партия повреждена
        [note] Запись об уроке или задаче повреждена
    }: { $cause }
damage-json = JSON неполный
damage-no-object = это не объект JSON
damage-format = формата { $format } не существует
damage-field = поле «{ $field }» отсутствует или имеет не тот тип
damage-numbers = в поле «{ $field }» должны быть числа
damage-range = поле «{ $field }» вне допустимых пределов
damage-length = поле «{ $field }» пустое или слишком длинное
damage-too-long = поле «{ $field }» слишком длинное
damage-game = игры с названием { $game } нет
damage-misfiled = запись хранится под чужим именем
damage-mistake = карты или ходы из записи невозможно разыграть
damage-other-result = внутри результат другой партии
save-too-long =
    Сохранение слишком длинное: предел — { $most } { $most ->
        [one] символ
        [few] символа
       *[many] символов
    }
save-unplayable = Сохранение повреждено. { $why }
save-undone = В нём есть отменённые ходы, но в игре «{ $game }» отмены нет
save-usual-rules = В сохранении повреждено поле «usual». { $why }
