screen-back = Назад
screen-close = Закрыть
screen-loading = Секунду…
screen-daily = Расклад дня
screen-deal = Правила и расклад
screen-rules = Правила
screen-replay = Повтор
screen-share = Поделиться
screen-settings = Настройки
screen-help = Как играть
screen-keys = Горячие клавиши
screen-backup = Резервная копия
menu-review = Разобрать партию
menu-replay = Посмотреть повтор
menu-last-game = Вернуться к прошлой партии
menu-install = Установить
menu-update = Перейти на новую версию
menu-close-tabs = Чтобы перейти на новую версию, сначала закройте другие вкладки с «Пасьянсом».
menu-game =
    { $deal ->
        [none] { $title }. { $variant }.
       *[other] { $title }, расклад { $deal }. { $variant }.
    }
menu-needs-https = Здесь игра работает и сохраняется, но установить её нельзя: для этого нужен HTTPS.
menu-offline-ready = Можно играть без интернета.
menu-offline-not-ready = Играть без интернета пока нельзя.
menu-credit = Рисунки фигурных карт: Адриан Кеннард.
menu-licences = Лицензии
dealing-other-game = Выбрать другую игру
dealing-grades = Новые расклады
dealing-grade =
    { $grade ->
        [winnable] Решаемые
        [easy] Лёгкие
        [medium] Средние
        [hard] Трудные
       *[any] Любые
    }
dealing-proved =
    { $count ->
        [1] Решаемость доказана везде, кроме варианта «Любые». Нажмите на правила, чтобы сдать карты.
       *[other] Решаемость доказана везде, кроме варианта «Любые». Теперь выберите правила, чтобы сдать карты.
    }
dealing-own-mix = Свои правила
dealing-numbered = Расклад по номеру
dealing-number = Номер расклада
dealing-this-number = (сейчас { $deal })
dealing-any-number = Любой
dealing-next = Следующий расклад
dealing-next-number = Следующий расклад: { $deal }
dealing-range = { $first }–{ $last }
dealing-won = Расклады, выигранные по этим правилам: { JOIN($numbers, with: ", ") }
dealing-all-won = Показать все
dealing-deal = Сдать
timeline-gone = Эта партия больше не хранится
timeline-findings = Выводы тренера
timeline-reviewing = Идёт разбор
timeline-table = Стол после хода { $count }
timeline-position = { $count } из { $last }.
timeline-standing =
    { $verdict ->
        [winnable] { $count } из { $last }. Можно выиграть.
        [unwinnable] { $count } из { $last }. Проиграно.
       *[unknown] { $count } из { $last }.
    }{ $chance ->
        [none] { "" }
       *[other] { " " }Шанс { $chance }%.
    }
timeline-move = Ход
timeline-first = В начало
timeline-previous = Предыдущий ход
timeline-play = Воспроизвести
timeline-pause = Пауза
timeline-next = Следующий ход
timeline-last = В конец
review-offer =
    { $accuracy ->
        [none] Разбор
       *[other] Точность { $accuracy }%
    }
review-accuracy = Точность
review-choices = Ваши решения
review-luck = Удача
review-points =
    { $size ->
        [0] 0
       *[other]
            { $up ->
                [yes] +{ $size }
               *[no] −{ $size }
            }
    }
review-about = На графике — ваш шанс на победу. Точность показывает, какую его долю вы сохраняете за десять решений.
review-about-hand = На графике — ваш шанс выиграть матч. Каждое решение оценивается по тому, что вы видели.
review-hand = Раздача { $number } из { $hands }
review-hand-earlier = Предыдущая раздача
review-hand-later = Следующая раздача
review-hand-standing =
    { $chance ->
        [none] Раздача { $number }.
       *[other] Шанс в матче: { $chance }%.
    }
menu-review-hand = Разобрать последнюю раздачу
recall-nothing = Ещё ничего не сыграно.
moment-show = Показать
moment-yours = Ваш ход
moment-other =
    { $kind ->
       *[mistake] Ход получше
        [unlucky] Выигрышный ход
        [find] Заманчивый ход
    }
moment-lesson = Урок «{ $title }»
moment-summary = Итоги
moment-try-again = Переиграть
moment-next = Дальше
figure-chance = Шанс
chance-about = Шанс показывает, как часто хорошая игра отсюда ведёт к победе, судя только по тому, что вы видели.
chance-of-a-fair-deal = Этот расклад отобран как решаемый. Шанс рассчитан для случайной тасовки и этого не учитывает.
share-heading =
    { $what ->
        [deal] Этот расклад
        [puzzle] Эта задача
       *[position] Эта позиция
    }
share-about =
    { $what ->
        [deal] Те же карты и правила, с самого начала.
        [puzzle] Та же доска и те же правила, с самого начала.
       *[position] Со всеми ходами, которые вы уже сделали.
    }
share-link =
    { $what ->
        [deal] Ссылка на этот расклад
        [puzzle] Ссылка на эту задачу
       *[position] Ссылка на эту позицию
    }
share-copy = Копировать
share-copy-what =
    { $what ->
        [deal] Копировать расклад
        [puzzle] Копировать задачу
       *[position] Копировать позицию
    }
share-send = Отправить
share-send-what =
    { $what ->
        [deal] Отправить расклад
        [puzzle] Отправить задачу
       *[position] Отправить позицию
    }
share-copied = Скопировано.
share-selected = Ссылка выделена: скопируйте её.
backup-about = Ваши партии, статистика и настройки хранятся только в этом браузере. Резервная копия — один файл со всеми данными: на всякий случай или для нового телефона.
backup-advice = Восстановление только добавляет данные и ничего не удаляет, так что повторить его не страшно. Safari стирает данные сайта, если неделю на него не заходить и он не добавлен на экран «Домой».
backup-restore = Восстановить из файла
backup-save = Сохранить копию
backup-progress = Ход выполнения
backup-saved = Сохранено в файл { $file }.
backup-sent = Отправлен файл { $file }.
backup-not-saved = Не сохранено.
backup-partial = В копии нет старых партий: хранилище браузера не отвечает.
backup-tap-again = Копия готова. Нажмите «Сохранить копию» ещё раз и выберите, куда её поместить.
backup-restored =
    Восстановлено: { $results } { $results ->
        [one] результат
        [few] результата
       *[many] результатов
    } и { $saves } { $saves ->
        [one] сохранённая партия
        [few] сохранённые партии
       *[many] сохранённых партий
    }.
backup-restored-none = Восстановлено.
backup-nothing-new = Восстановлено. Все партии из копии здесь уже были.
backup-split =
    Для { $count } { $count ->
        [one] разошедшейся партии
        [few] разошедшихся партий
       *[many] разошедшихся партий
    } сохранены оба варианта.
backup-mended = Исправлено повреждённых записей: { $count }.
backup-withdrawn =
    Отменено поражение в { $count } { $count ->
        [one] возобновлённой партии
        [few] возобновлённых партиях
       *[many] возобновлённых партиях
    }.
backup-failed = { UNSTOPPED($cause) }. Ничего не изменилось.
backup-store-full = Хранилище браузера заполнено
backup-store-silent = Хранилище браузера не отвечает
backup-no-store = В этом браузере нет хранилища, куда можно восстановить копию
backup-other-tab = Ваши партии всё время менялись в другой вкладке: закройте её и повторите
backup-too-large = Файл слишком большой: предел — { $most } МБ
backup-not-one = Этот файл — не резервная копия «Пасьянса» или он обрезан
