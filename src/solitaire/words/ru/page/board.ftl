board-name = Стол
board-card = { CAP(CARD($card)) }
board-peg = Колышек
board-piece = { $piece }, { JOIN($where, with: ", ") }
board-pile =
    { $cards ->
        [0] { CAP($pile) }, пусто
       *[other]
            { $backs ->
                [0] { CAP($pile) }
               *[other]
                    { CAP($pile) }, { $backs } { $backs ->
                        [one] закрытая карта
                        [few] закрытые карты
                       *[many] закрытых карт
                    }
            }
    }
board-pile-awaits = { CAP($pile) }, пусто, ждёт { CARD($card, form: "acc") }
board-pile-noted = { CAP($pile) }, { $note }
board-control = { $control }. { $pile }
board-draw = Взять
board-recycle = Пересдать
board-try-pagoda = Попробуйте «Пагоду»: она для вертикального экрана
board-picked-up = Взято: { $piece }. { $prompt }
board-put-back = Возвращено на место.
board-prompt-place = Выберите, куда положить.
board-prompt-partner = Выберите пару.
board-prompt-match = Выберите парную плитку.
board-prompt-hole = Выберите лунку.
board-prompt-pass = Выберите три карты и нажмите «Передать».
board-prompt-discard = Теперь сбросьте карту или постучите, если можно.
board-prompt-suit = Теперь закажите масть.
board-tile-number =
    { $number ->
        [1] Единица
        [2] Двойка
        [3] Тройка
        [4] Четвёрка
        [5] Пятёрка
        [6] Шестёрка
        [7] Семёрка
        [8] Восьмёрка
       *[9] Девятка
    }
board-tile-suited =
    { $suit ->
        [D] { $number } точек
        [B] { $number } бамбуков
       *[C] { $number } символов
    }
board-tile-honour =
    { $tile ->
        [EW] Восточный ветер
        [SW] Южный ветер
        [WW] Западный ветер
        [NW] Северный ветер
        [RD] Красный дракон
        [GD] Зелёный дракон
        [WD] Белый дракон
        [F1] Цветок сливы
        [F2] Цветок орхидеи
        [F3] Цветок хризантемы
        [F4] Цветок лотоса
        [S1] Сезон «весна»
        [S2] Сезон «лето»
        [S3] Сезон «осень»
       *[S4] Сезон «зима»
    }
