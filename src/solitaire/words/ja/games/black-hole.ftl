black-hole = ブラックホール
black-hole-rules = 17の扇
    .line = すべて表向きの51枚を、途切れずにつなぎます
