freecell = フリーセル

freecell-cells = セルの数
    .choice = { $value }
freecell-rules =
    { $cells ->
        [0] セルなし
        [1] セル1個
        [2] セル2個
        [3] セル3個
       *[4] セル4個
        [5] セル5個
        [6] セル6個
    }
freecell-four-cells = セル4個
    .line = カードはすべて表向きで、ほぼすべての配置をクリアできます
