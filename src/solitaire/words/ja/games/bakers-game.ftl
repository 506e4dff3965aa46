bakers-game = ベーカーズゲーム
bakers-game-rules =
    { $gaps ->
       *[any] 空き列は自由
        [kings] 空き列はKのみ
    }
    .line =
        { $gaps ->
           *[any] フリーセルと同じですが、同じスートで重ねます
            [kings] 空き列に置けるのはKだけです
        }
