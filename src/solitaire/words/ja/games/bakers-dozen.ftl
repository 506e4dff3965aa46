bakers-dozen = ベーカーズダズン
bakers-dozen-rules = 13列
    .line = スートに関係なく重ねます。空き列には何も置けません
