black-hole = 黑洞纸牌
black-hole-rules = 十七个牌扇
    .line = 全部明牌，一口气连消51张
