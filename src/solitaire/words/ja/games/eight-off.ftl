eight-off = エイトオフ
eight-off-rules = セル8個
    .line = 同じスートで重ねます。空き列に置けるのはKだけです
