settings-shared = Показаны настройки для игры «{ $title }». Они общие для всех игр.
settings-play = Игра
settings-coach = Тренер
settings-seeing = Чтобы лучше видеть
settings-figures = Счёт и время
settings-language = Язык
settings-language-auto = Как в браузере
settings-language-missing = В первый раз для этого языка нужен интернет.
settings-letters = Русские буквы на картах: { $letters }
settings-pace = Темп соперников
settings-sort = Сортировка моих карт
settings-high-first = Сначала старшие
settings-face = Вид карт
settings-table = Стол
settings-back = Рубашка
settings-theme = Тема
# The colours are masculine, to agree with «цвет», as the table and the card back share them.
settings-choice =
    { $choice ->
        [steady] Ровный
        [brisk] Быстрый
        [instant] Сразу
        [suit] По масти
        [rank] По достоинству
        [classic] Классика
        [big] Крупный
        [simple] Простой
        [green] Зелёный
        [blue] Синий
        [wine] Бордо
        [slate] Графит
        [walnut] Орех
        [contrast] Контраст
        [red] Алый
        [violet] Слива
        [ink] Тушь
        [light] Светлая
        [dark] Тёмная
       *[auto] Авто
    }
settings-pick-up = Нажатие только выбирает
settings-pick-up-about = Затем нажмите на место или перетащите
settings-one-tap =
    { $game ->
        [pyramid] Убирать пару одним нажатием
        [mahjong] Убирать пару одним нажатием
        [peg] Прыжок одним нажатием
       *[other] Лучший ход одним нажатием
    }
settings-one-tap-about =
    { $game ->
        [pyramid] Карта уходит с лучшей парой
        [mahjong] Плитка уходит с лучшей парой
        [peg] Если есть выбор — тот, что выглядит лучшим
       *[other] Нажмите ещё раз, и карта перейдёт на другое место
    }
settings-safe-home =
    { $game ->
        [pyramid] Короли уходят сами
        [mahjong] Безопасные пары уходят сами
       *[other] Безопасные карты сами уходят в дом
    }
settings-safe-home-about =
    { $game ->
        [pyramid] Как только освободятся
        [mahjong] Только те, из-за которых нельзя проиграть
       *[other] Только те, что уже не понадобятся
    }
settings-left-handed = Для левшей
settings-left-handed-about =
    { $hasOpponents ->
        [yes] Отражает кнопки
       *[no] Отражает стол и кнопки
    }
settings-stock-bottom =
    { $near ->
        [c] Ячейки внизу
        [f] Дома внизу
       *[s] Колода внизу
    }
settings-stock-bottom-about =
    { $near ->
        [c] Вместе с домами, под большим пальцем
       *[other] Под большим пальцем
    }
settings-sounds = Звуки
settings-haptics = Вибрация
settings-haptics-about = Лёгкий отклик на каждый ход
settings-letter-keys = Горячие клавиши: буквы и цифры
settings-whole-hints = Вся подсказка сразу
settings-whole-hints-about = Ход и объяснение одним нажатием
settings-fair-hints = Честные подсказки
settings-fair-hints-about =
    Учитывают только { $piece ->
        [tile] плитки
       *[card] карты
    }, которые вы видели, и могут привести к проигрышу
settings-show-chance = Показывать шанс на победу
settings-always-outlook = Всегда показывать, можно ли выиграть
settings-large-print = Крупный шрифт
settings-four-colour = Четырёхцветная колода
settings-four-colour-about =
    { $alternates ->
        [yes] Красные и оранжевые кладут на чёрные и синие
       *[no] Оранжевые бубны и синие трефы
    }
settings-highlight-free = Выделять свободные плитки
settings-highlight-free-about = Затемняет те, что пока нельзя взять
settings-hide-clock = Скрыть время
settings-hide-score = Скрыть счёт
settings-bank = Общий банк в «Вегасе»
settings-bank-about = Выигрыш переходит из партии в партию
