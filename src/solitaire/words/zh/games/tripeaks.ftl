tripeaks = 三峰纸牌
tripeaks-rules =
    { $faces ->
       *[down] 暗牌
        [up] 明牌
    }
    .line =
        { $faces ->
           *[down] 压着的两张消去后，牌才会翻开
            [up] 山峰上的牌开局就全部亮出
        }
tripeaks-faces = 被压住的牌
    .choice =
        { $value ->
           *[down] 暗牌
            [up] 明牌
        }
