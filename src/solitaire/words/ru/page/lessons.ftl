screen-lessons = Обучение
screen-puzzles = Задачи
lessons-course = Курс
lessons-others = Первые ходы в других играх
lessons-finished = Пройдено
lessons-offer = Впервые здесь? Научитесь за минуту
lesson-step =
    { $count ->
        [1] { $game }
       *[other] { $game }, шаг { $number } из { $count }
    }
lesson-watch = Смотрите, что будет дальше.
lesson-show = Показать
lesson-again = Ещё раз
lesson-continue = Дальше
lesson-next = Следующий урок
lesson-leave = Играть: { $game }
lesson-from-help = Попробовать первые ходы
lesson-right = Верно.
lessons-first-moves = { $game }: первые ходы
lessons-decline = Спасибо, без урока
