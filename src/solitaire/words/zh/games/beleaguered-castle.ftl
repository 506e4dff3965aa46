beleaguered-castle = 围城接龙
beleaguered-castle-rules = A已归位
    .line = 接牌不限花色，没有空当可用
