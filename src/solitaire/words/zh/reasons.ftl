is-safe = 这步很安全，没有牌需要接在它上面。
turns-a-card = 这步能翻开一张暗牌。
gets-a-card-home = 这步能再让一张牌归位。
clears-a-card = 这步能从桌上消去一张牌。
finishes-a-run = 这步能完成一组从K到A的顺子。
plays-the-waste = 这步能用上废牌堆的一张牌。
plays-the-reserve = 这步能用上备用牌堆的一张牌。
frees-a-cell = 这步能腾出一个空当。
empties-a-column = 这步能腾空一列。
empties-for = 这步能为{ CARD($card) }腾空一列。
helps-to-empty = 这步有助于腾空一列。
uncovers = 这步能露出{ CARD($card) }。
digs-for = 这步是为了挖出{ CARD($card) }。
uncovers-a-place =
    { $digs ->
       *[no] 这步能露出{ CARD($card) }，好让{ CARD($other) }接上去。
        [yes] 这步是为了挖出{ CARD($card) }，好让{ CARD($other) }接上去。
    }
uncovers-for-home =
    { $digs ->
       *[no] 这步能露出{ CARD($card) }，好让它归位。
        [yes] 这步是为了挖出{ CARD($card) }，好让它归位。
    }
uncovers-to-build =
    { $digs ->
       *[no] 这步能露出{ CARD($card) }，好把它接到{ CARD($onto) }上。
        [yes] 这步是为了挖出{ CARD($card) }，好把它接到{ CARD($onto) }上。
    }
makes-a-place =
    { $cell ->
       *[no] 这步能让{ CARD($card) }有地方放。
        [yes] 这步能腾出一个空当，还让{ CARD($card) }有地方放。
    }
lets-follow =
    { $cell ->
       *[no] 这步能让{ CARD($card) }跟着归位。
        [yes] 这步能腾出一个空当，还让{ CARD($card) }跟着归位。
    }
towards-a-run = 这步有助于在{ $moves }步内完成一组顺子。
towards-a-turn = 这步有助于在{ $moves }步内翻开第{ $column }列的一张牌。
towards-a-gap = 这步有助于在{ $moves }步内腾空第{ $column }列。
towards-home = 这步有助于在{ $moves }步内让{ CARD($card) }归位。
prepares = 这步是为后面做准备。
first-step = 这是露出下一张牌的第一步。
all-that-is-left = 只剩这步可以试了。
leads-to-a-play = 这样走下去会有一张能用的牌。
shows-a-card = 这步能亮出一张你没见过的牌。
shows-more = 先多看看牌堆里的牌，再决定也不迟。
brings-up =
    { $recycled ->
        [yes] 算上重翻废牌堆，
       *[no] { "" }
    }{ $draws ->
        [none] 这步
       *[other] 翻{ $draws }次牌就
    }{ $card ->
        [none] 能翻出一张可用的牌。
       *[other] 能翻出{ CARD($card) }。
    }
keep-to-build = 留着{ CARD($card) }：{ CARD($other) }要接在它上面。

deals-cards =
    { $left ->
        [1] 这步会发出最后一批牌。
       *[other] 这步会发出一批新牌。
    }
fills-for-deal = 这步能填上空列，有空列就不能发牌。
completes-a-run = 这步能完成一组从K到A的{ SUIT($suit) }顺子。
makes-a-run = 这步能把{ $count }张{ SUIT($suit) }连在一起。
frees-for-column = 这步能露出{ CARD($card) }，好把它移到空列。
frees-for-card = 这步能露出{ CARD($card) }，好把它接到{ CARD($onto) }上。
digs-for-hidden = 这步是为了挖出第{ $column }列的一张暗牌。
helps-to-empty-column = 这步有助于腾空第{ $column }列。
arranges-for-deal =
    { $moves ->
        [1] 这步是为下次发牌整理各列。
       *[other] 为下次发牌整理各列要走{ $moves }步，这是其中一步。
    }
first-step-to-a-run = 这是露出一张牌或完成一组顺子的第一步。
longer-run = 这步能连成更长的同花顺。
must-deal = 别的走法都没用，只能发新牌。
allows-a-deal = 这步填上一列，这样才能发牌。

habit-early-deal = 发牌太早
    .tip = 发牌会压住每一列，所以先翻开能翻的牌，把顺子理成同花。
habit-column-given-away = 白白用掉空列
    .tip = 用空列来整理顺子，不到万不得已别把它占死。
habit-broken-run = 拆散同花顺
    .tip = 除非露出的牌更有价值，否则别拆顺子。
habit-off-suit = 能接同花却接了别的花色
    .tip = 优先接同花：花色混杂的牌不能一起移动。

habit-early-home = 中间点数的牌归位太早
    .tip = 只要还有更小的牌可能要接在它上面，就把它留在桌上。
habit-wasted-column = 空列放错了牌
    .tip = 填空列之前，先看看哪张牌移过去能露出最多的牌。
habit-emptied-column = 腾空了不能再用的列
    .tip = 空列不能再放牌，所以要留着最后一张，好让别的牌接上去。
habit-full-cells = 空当所剩无几还去占用
    .tip = 动用最后两个空当之前，先想好怎么再腾出来。
habit-buried-card = 把能归位的牌压得更深
    .tip = 先挖出收牌区需要的牌，再往那几列上接牌。
habit-wrong-card = 两张都能接，却选错了
    .tip = 两张牌都能走时，走能露出更多牌的那张。
habit-wrong-dig = 挖错了列
    .tip = 哪一列能归位的牌埋得最浅，就把空位用在哪一列。
habit-hasty-draw = 该走牌时却翻了牌
    .tip = 翻牌前先看遍整个牌桌：机会可能不会再来。
habit-covered-columns = 发牌太早
    .tip = 发牌会压住每一列，所以先翻开能翻的牌，让安全的牌归位。

clears-the-table = 这步能清空牌桌。
starts-a-run = 从这步起能连消{ $count }张牌。
carries-on-the-run = 这步能延续连消，后面还能再接{ $count }张。
uncovers-to-climb =
    { $moves ->
        [1] 这步能露出{ CARD($card) }，下一步就能消去它。
       *[other] 这步能露出{ CARD($card) }，再走{ $moves }步就能消去它。
    }
brings-up-a-place =
    { $draws ->
        [none] 这步能翻出一张牌，让{ CARD($card) }接上去。
       *[other] 翻{ $draws }次牌就能翻出一张，让{ CARD($card) }接上去。
    }
leads-to = 这步之后可以接{ CARD($card) }。
keep-for-later = 把{ CARD($card) }留给后面的连消。
habit-short-run = 有更长的连消却选了短的
    .tip = 出牌前，把往上、往下的每条路都推到头。
habit-spent-link = 用掉了后面连消需要的牌
    .tip = 数一数各点数的牌。哪个点数的相邻牌不多了，就给它留着。
