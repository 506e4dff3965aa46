russian = 俄罗斯接龙
russian-rules = 同花接牌
    .line = 同育空接龙，但每张牌只有一处可接
