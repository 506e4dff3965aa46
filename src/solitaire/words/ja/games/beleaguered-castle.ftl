beleaguered-castle = 包囲された城
beleaguered-castle-rules = Aは最初から組札
    .line = スートに関係なく重ねます。セルはありません
