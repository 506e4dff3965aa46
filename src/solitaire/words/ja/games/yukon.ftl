yukon = ユーコン
yukon-rules =
    { $gaps ->
       *[kings] 空き列はKのみ
        [any] リラックス
    }
    .line =
        { $gaps ->
           *[kings] 表向きのカードはどれでも、上のカードごと動かせます
            [any] 空き列にはどのカードでも置けます
        }
