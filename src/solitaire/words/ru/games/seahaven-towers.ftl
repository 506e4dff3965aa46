seahaven-towers = Башни Сихейвена
seahaven-towers-rules = Четыре ячейки
    .line = Карты кладут по масти, а в пустой столбец — только короля
