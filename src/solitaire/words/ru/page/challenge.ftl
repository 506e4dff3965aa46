screen-send = Бросить вызов
screen-challenge = Вызов
screen-watch = Партия друга
challenge-you = Вы
challenge-friend = Ваш друг
challenge-outcome =
    { $outcome ->
        [won] Победа
        [lost] Поражение
        [over] Раунд окончен
        [stuck] Тупик на { $progress }%
       *[playing] Остановка на { $progress }%
    }
challenge-figures = { $time } · { $moves }
challenge-score =
    { $scoredIn ->
        [streak] Серия { $score }
       *[points] Счёт { $score }
    }
challenge-lead =
    { $isBehind ->
        [yes] Позади на { $by }
       *[no] Впереди на { $by }
    }
challenge-again = Не с первой попытки
challenge-rescues =
    { $count } { $count ->
        [one] перемешивание
        [few] перемешивания
       *[many] перемешиваний
    }
challenge-text-game = { $title } · { $rules }
challenge-text-daily = Расклад дня, { $day } { $stars }
challenge-text-facts = { JOIN($facts, with: " · ") }
challenge-text-ask =
    { $isReply ->
        [yes] Вот мой ответ. Реванш?
       *[no] Получится лучше?
    }
challenge-message = Сообщение и ссылка
challenge-name = Ваше имя, если хотите его показать
challenge-sent = Отправлено.
challenge-copied = Скопировано. Вставьте в сообщение другу.
challenge-from =
    { $isOwn ->
        [yes] Это ваш собственный вызов
       *[no] { $name } бросает вам вызов
    }
challenge-aim =
    { $aim ->
        [time] Выиграйте тот же расклад быстрее.
        [score] Сыграйте тот же расклад с лучшим счётом.
       *[further] Выиграйте тот же расклад или продвиньтесь дальше.
    }
challenge-trust = Ходы проверены. Время и помощь указаны со слов отправителя.
challenge-play = Играть
challenge-carry-on = Продолжить
challenge-ghost = Друг
challenge-percent = { $done }%
challenge-ghost-home = { $name } к этому времени уже на финише.
challenge-winner =
    { $winner ->
        [you] Вы побеждаете { $by }
        [rival] { $name } побеждает { $by }
       *[neither] Ничья
    }
challenge-by =
    { $by ->
        [score] по очкам
        [time] по времени
        [moves] по числу ходов
        [rescues] по числу перемешиваний
        [progress] за счёт большего продвижения
       *[win] вчистую
    }
challenge-replied = Для реванша сыграйте новый расклад и отправьте его.
challenge-watch = Смотреть партию друга
challenge-watch-short = Смотреть
challenge-rematch = Предложить реванш
challenge-try-again = Попробовать снова
challenge-new-deal = Новый расклад
