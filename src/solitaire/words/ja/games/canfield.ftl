canfield = キャンフィールド
canfield-rules =
    { $scoring ->
       *[none] { $draw }枚めくり
        [vegas] ベガス、{ $draw }枚めくり
    }
    .line =
        { $scoring ->
           *[none]
                { $draw ->
                    [1] 1枚ずつ、何周でもめくれます
                   *[3] 3枚ずつ、何周でもめくれます
                }
            [vegas] $52を払い、1枚につき$5獲得します
        }
