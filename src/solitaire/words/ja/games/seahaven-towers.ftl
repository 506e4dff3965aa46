seahaven-towers = シーヘイブンタワー
seahaven-towers-rules = セル4個
    .line = 同じスートで重ねます。空き列に置けるのはKだけです
