high-low = 猜大小
    .line = 一副牌，A最大，不能撤销
high-low-rules = A最大

high-low-deck = 牌堆
high-low-cards = { $count }张
high-low-card-up = 当前要比的牌
high-low-gone = 已出过的{ RANK($rank) }
high-low-count = { $streak }
high-low-in-a-row = 连胜
high-low-button =
    { $call ->
        [lower] ▼ 更小
       *[higher] ▲ 更大
    }
high-low-won = 你猜完了整副牌。
high-low-lost =
    { $higher ->
        [yes] { CARD($card) }比{ CARD($last) }大。
       *[no] { CARD($card) }比{ CARD($last) }小。
    }

high-low-call =
    { $call ->
        [lower] 猜更小
       *[higher] 猜更大
    }
high-low-turned =
    { $call ->
       *[right] { CARD($card) }。猜对了。连胜{ $streak }次。
        [equal] { CARD($card) }。一样大。连胜{ $streak }次。
        [wrong] { CARD($card) }。猜错了。连胜{ $streak }次。
    }
high-low-odds = 这样猜，{ $left }张里有{ $safe }张不会输（{ $percent }%）：剩下的牌中，{ $higher }张更大，{ $lower }张更小，{ $equal }张一样大。

high-low-not-a-call = { $move }不是有效的猜法：请写higher（更大）或lower（更小）
high-low-make-a-call = 猜猜下一张：更大还是更小
high-low-over = 本轮已结束
