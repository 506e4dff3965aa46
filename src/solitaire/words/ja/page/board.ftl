board-name = テーブル
board-card = { CARD($card) }
board-peg = ペグ
board-piece = { $piece }、{ JOIN($where, with: "、") }
board-pile =
    { $cards ->
        [0] { $pile }、空き
       *[other]
            { $backs ->
                [0] { $pile }
               *[other] { $pile }、裏向き{ $backs }枚
            }
    }
board-pile-awaits = { $pile }、空き、{ CARD($card) }を置けます
board-pile-noted = { $pile }、{ $note }
board-control = { $control }。{ $pile }
board-draw = めくる
board-recycle = めくり直す
board-try-pagoda = 縦向きのスマホに合う「塔」を試す

board-picked-up = 選択中：{ $piece }。{ $prompt }
board-put-back = 選択を解除しました。
board-prompt-place = 置き場所を選んでください。
board-prompt-partner = ペアにするカードを選んでください。
board-prompt-match = ペアにする牌を選んでください。
board-prompt-hole = 穴を選んでください。
board-prompt-pass = 3枚選んで「渡す」を押してください。
board-prompt-discard = 捨てるか、できる場合はノックしてください。
board-prompt-suit = スートを指定してください。

board-tile-number =
    { $number ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[9] 九
    }
board-tile-suited =
    { $suit ->
        [D] { $number }筒
        [B] { $number }索
       *[C] { $number }萬
    }
board-tile-honour =
    { $tile ->
        [EW] 風牌の東
        [SW] 風牌の南
        [WW] 風牌の西
        [NW] 風牌の北
        [RD] 三元牌のチュン
        [GD] 三元牌のハツ
        [WD] 三元牌のハク
        [F1] 花牌の梅
        [F2] 花牌の蘭
        [F3] 花牌の菊
        [F4] 花牌の蓮
        [S1] 季節牌の春
        [S2] 季節牌の夏
        [S3] 季節牌の秋
       *[S4] 季節牌の冬
    }
