easthaven = イーストヘイブン
easthaven-rules =
    { $gaps ->
       *[any] 空き列は自由
        [kings] 空き列はKのみ
    }
    .line =
        { $gaps ->
           *[any] 山札から各列に1枚ずつ配ります
            [kings] 空き列に置けるのはKだけです
        }
