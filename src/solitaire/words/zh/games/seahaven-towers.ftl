seahaven-towers = 海港高塔
seahaven-towers-rules = 四个空当
    .line = 同花接牌，空列只能放K
