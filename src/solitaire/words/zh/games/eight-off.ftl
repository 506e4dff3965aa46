eight-off = 八空当接龙
eight-off-rules = 八个空当
    .line = 同花接牌，空列只能放K
