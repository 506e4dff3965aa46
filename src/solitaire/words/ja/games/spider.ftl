spider = スパイダー

spider-rules =
    { $suits ->
       *[1] 1スート
        [2] 2スート
        [4] 4スート
    }
spider-one-suit = 1スート
    .line = すべてスペードなので、どの連番もまとめて動かせます
spider-two-suits = 2スート
    .line = スペードとハートが互いの邪魔をします
spider-four-suits = 4スート
    .line = トランプ2組を丸ごと使う、長く難しいゲームです
spider-other-suits = このカードで遊ぶには、スートの数（suits）を{ $given }ではなく{ $needed }にしてください
