forty-thieves = 40人の盗賊
forty-thieves-rules =
    { $lift ->
       *[card] 1枚ずつ移動
        [run] ジョセフィーヌ
    }
    .line =
        { $lift ->
           *[card] トランプ2組を同じスートで重ねます。山札は1周だけです
            [run] 連番は何枚でも一度に動かせます
        }
forty-thieves-lift = 動かし方
    .choice =
        { $value ->
           *[card] 1枚ずつ
            [run] 連番ごと
        }
