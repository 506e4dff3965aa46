beleaguered-castle = Осаждённый замок
beleaguered-castle-rules = Тузы в доме
    .line = Масть не важна, но ячеек нет
