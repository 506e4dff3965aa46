scorpion = スコーピオン
scorpion-rules =
    { $gaps ->
       *[kings] 空き列はKのみ
        [any] ワスプ
    }
    .line =
        { $gaps ->
           *[kings] 表向きならどれでも動かせますが、重ねる先は同じスートだけです
            [any] 空き列にはどのカードでも置けます
        }
