tripeaks = トライピークス
tripeaks-rules =
    { $faces ->
       *[down] 裏向き
        [up] 表向き
    }
    .line =
        { $faces ->
           *[down] 上の2枚がなくなると、カードが開きます
            [up] 山のカードが最初からすべて見えています
        }
tripeaks-faces = 下のカード
    .choice =
        { $value ->
           *[down] 裏向き
            [up] 表向き
        }
