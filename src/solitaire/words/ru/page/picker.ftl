picker-search = Поиск игр
picker-favourites = Избранное
picker-recent = Недавние
picker-favourite = В избранное: { $title }
picker-under-way = Идёт партия
picker-also-called = Другое название: { $name }
picker-has-way = Есть вариант «{ $name }»
picker-found =
    { $count ->
        [0] Таких игр не нашлось.
       *[other]
            { $count } { $count ->
                [one] игра
                [few] игры
               *[many] игр
            }
    }
picker-facts =
    { $minutes } мин · { $by ->
        [luck] Решает удача
        [skill] Решает расчёт
       *[both] Удача и расчёт
    }
family-klondike = «Косынка» и её родня
    .keywords = пасьянс пасьянсы карты карточные
family-freecell = «Свободная ячейка» и открытые пасьянсы
    .keywords = пасьянс пасьянсы карты карточные
family-spider = «Паук» и его родня
    .keywords = пасьянс пасьянсы карты карточные
family-climbing = Пары и серии
    .keywords = пасьянс пасьянсы карты карточные
family-puzzles = Головоломки и забавы
    .keywords = пасьянс пасьянсы
family-matches = Против компьютера
    .keywords = соперники карты карточные
about-klondike = Классика с семью столбцами
    .names = Пасьянс, Клондайк, Классический пасьянс, Klondike, Solitaire
about-yukon = Колоды нет, переносится любая группа
    .names = Yukon
about-russian = «Юкон» по масти, и намного труднее
    .names = Русский солитер, Russian Solitaire
about-canfield = Разберите резерв из тринадцати карт
    .names = Канфилд, Кенфилд, Демон, Canfield
about-easthaven = «Косынка» с раздачей по рядам
    .names = Истхэвен, Восточная гавань, Easthaven
about-forty-thieves = Две колоды и один проход
    .names = 40 разбойников, Сорок воров, Наполеон на острове Святой Елены, Forty Thieves
about-freecell = Четыре ячейки, и все карты на виду
    .names = Солитер, Фриселл, FreeCell
about-bakers-game = «Свободная ячейка» по масти
    .names = Игра Бейкера, Baker's Game
about-eight-off = Кладите по масти, ячеек целых восемь
    .names = 8 ячеек, Eight Off
about-seahaven-towers = Десять столбцов, пустые — для королей
    .names = Башни, Морские башни, Seahaven Towers
about-beleaguered-castle = Два крыла и ни одной ячейки
    .names = Осаждённая крепость, Beleaguered Castle
about-bakers-dozen = Тринадцать столбцов, пустые не занять
    .names = Дюжина пекаря, Baker's Dozen
about-spider = Соберите восемь мастей из двух колод
    .names = Пасьянс Паук, Спайдер, Spider
about-spiderette = «Паук» с одной колодой
    .names = Паучиха, Спайдеретт, Spiderette
about-scorpion = Распутайте четыре масти, перенося группы
    .names = Scorpion
about-simple-simon = «Паук», где все карты на виду
    .names = Простой Саймон, Simple Simon
about-tripeaks = Разберите три пика: старше или младше
    .names = Три вершины, Три башни, 3 пика, TriPeaks
about-pyramid = Убирайте пары с суммой 13
    .names = Тринадцать, Pyramid
about-golf = Разберите семь столбцов и сыграйте ниже пара
    .names = Golf
about-black-hole = Одна непрерывная серия из 17 вееров
    .names = Black Hole
about-mahjong = Убирайте свободные плитки парами
    .names = Пасьянс Маджонг, Шанхай, Mahjong
about-peg = Прыгайте, пока не останется один колышек
    .names = Солитер, Йога, Мадагаскарские шашки, Peg Solitaire
about-high-low = Угадайте следующую карту
    .names = Больше-меньше, Выше или ниже, Хай-лоу, High or Low
about-hearts = Не берите червы и даму пик
    .names = Черви, Дама пик, Hearts
about-gin-rummy = Собирайте сеты и ряды, а потом стучите
    .names = Джин, Кункен, Gin Rummy
about-crazy-eights = Сбросьте все карты. Восьмёрка — джокер
    .names = Восьмёрки, Безумные восьмёрки, Crazy Eights
