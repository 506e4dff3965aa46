klondike = 经典纸牌

klondike-recycles = 重翻次数
    .choice =
        { $value ->
            [none] 不限
           *[other] { $value }
        }
klondike-rules =
    { $scoring ->
        [vegas] 维加斯，翻{ $draw }张
       *[other] 翻{ $draw }张
    }{ $recycles ->
        [usual] { "" }
        [none] ，无限重翻
        [0] ，只翻一遍
       *[other] ，重翻{ $recycles }次
    }{ $scoring ->
        [none] ，不计分
       *[other] { "" }
    }
klondike-draw-1 = 翻1张
    .line = 每次翻一张，不限遍数
klondike-three-recycles = 翻1张，重翻3次
    .line = 牌堆可翻四遍
klondike-draw-3 = 翻3张
    .line = 每次翻三张，不限遍数
klondike-vegas-1 = 维加斯，翻1张
    .line = 花$52，每张牌赢$5。只翻一遍
klondike-vegas-3 = 维加斯，翻3张
    .line = 花$52，每张牌赢$5。可翻三遍

klondike-frees = 这步能腾空一列。
klondike-frees-for =
    { $king ->
        [none] 这步能为K腾空一列。
       *[other] 这步能为{ CARD($king) }腾空一列。
    }
klondike-towards-turn = 这步是为翻开一张暗牌铺路。
klondike-towards-waste = 这步是为用上废牌堆的一张牌铺路。
klondike-more-home = 这步能让更多的牌归位。
klondike-shifts-stock = 这步用掉废牌堆的牌，能改变下一遍翻出的牌。
klondike-brings-back = 这步取回{ CARD($card) }，好让{ CARD($other) }接上去。
klondike-keeps = 这步把{ CARD($card) }留在桌上，好让{ CARD($other) }接上去。
klondike-uncovers-to-play = 这步能露出{ CARD($card) }，之后会用上它。

klondike-early-home = 中间点数的牌归位太早
    .tip = 已归位的牌可以取回，让更小的牌有地方接。
klondike-wrong-king = 空列放错了K
    .tip = 等一张能翻开暗牌的K，或者配得上你看到的Q的那张。
klondike-wasted-recycle = 浪费了一次重翻
    .tip = 遍数有限时，先走完能走的牌，再继续翻牌堆。
klondike-overlooked-waste = 漏看了废牌堆的牌
    .tip = 翻牌前先看看废牌堆：那张牌可能不会再翻到。
klondike-shallow-pile = 能挖深的一列，却翻了浅的
    .tip = 两张暗牌都能翻开时，先从暗牌多的那列下手。
klondike-needless-card = 白白用掉废牌堆的牌
    .tip = 牌没派上用场就先留在废牌堆：它可能占掉别的牌需要的位置。
klondike-idle-run = 能翻开暗牌，却白挪了顺子
    .tip = 趁位置还没被占，先翻开暗牌。
