board-name = 牌桌
board-card = { CARD($card) }
board-peg = 棋子
board-piece = { $piece }，{ JOIN($where, with: "，") }
board-pile =
    { $cards ->
        [0] { $pile }，空
       *[other]
            { $backs ->
                [0] { $pile }
               *[other] { $pile }，{ $backs }张暗牌
            }
    }
board-pile-awaits = { $pile }，空，可放{ CARD($card) }
board-pile-noted = { $pile }，{ $note }
board-control = { $control }。{ $pile }
board-draw = 翻牌
board-recycle = 重翻
board-try-pagoda = 试试专为手机竖屏设计的“宝塔”

board-picked-up = 已拿起：{ $piece }。{ $prompt }
board-put-back = 已放回。
board-prompt-place = 请选择放到哪里。
board-prompt-partner = 请选择与它配对的牌。
board-prompt-match = 请选择与它配对的牌。
board-prompt-hole = 请选择一个孔。
board-prompt-pass = 选好三张，再按传牌按钮。
board-prompt-discard = 现在弃掉它，能敲牌的话也可以敲牌。
board-prompt-suit = 现在指定一种花色。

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
        [B] { $number }条
       *[C] { $number }万
    }
board-tile-honour =
    { $tile ->
        [EW] 东风
        [SW] 南风
        [WW] 西风
        [NW] 北风
        [RD] 红中
        [GD] 发财
        [WD] 白板
        [F1] 梅花
        [F2] 兰花
        [F3] 菊花
        [F4] 荷花
        [S1] “春”
        [S2] “夏”
        [S3] “秋”
       *[S4] “冬”
    }
