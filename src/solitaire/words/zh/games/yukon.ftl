yukon = 育空接龙
yukon-rules =
    { $gaps ->
       *[kings] 空列只放K
        [any] 宽松
    }
    .line =
        { $gaps ->
           *[kings] 正面朝上的牌都能带着上面的牌一起移动
            [any] 空列可以放任意牌
        }
