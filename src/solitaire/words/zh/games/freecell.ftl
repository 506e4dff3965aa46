freecell = 空当接龙

freecell-cells = 空当
    .choice = { $value }
freecell-rules =
    { $cells ->
        [0] 没有空当
        [1] 一个空当
        [2] 两个空当
        [3] 三个空当
       *[4] 四个空当
        [5] 五个空当
        [6] 六个空当
    }
freecell-four-cells = 四个空当
    .line = 全部明牌，几乎每局都有解
