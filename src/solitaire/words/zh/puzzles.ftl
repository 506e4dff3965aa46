puzzle-about =
    { $kind ->
       *[easy] 简单残局
        [medium] 中等残局
        [hard] 困难残局
        [again] 再练一次
        [own] 来自你的对局
    }
puzzle-task =
    { $own ->
       *[no] 最显眼的那步会输。找出还能赢的走法。
        [yes] 你在这里走错过。找出更好的走法。
    }
puzzle-onward = 很好，继续。
puzzle-loses = 这样会输。{ $harm }
puzzle-worse = 还有更好的走法。{ $harm }
puzzle-lower-chance = 这步之后胜算是{ $yours }%，而本可以有{ $other }%。
puzzle-unlucky = 想法不错，可惜暗牌不配合。换个走法试试。
puzzle-undecided = 求解器无法判断这样能不能赢。换个走法试试。
puzzle-moral =
    { $solved ->
       *[yes] 解开了！
        [no] 这就是答案。
    }{ $own ->
       *[no] 陷阱是“{ $move }”。
        [yes] 你当时走的是“{ $move }”。
    }{ $harm }

puzzle-stock =
    { $count ->
        [0] 牌堆里没有你已知的牌。
       *[other] 废牌堆和牌堆里的牌，按翻牌顺序依次是：{ JOIN($cards, with: "；") }。
    }
puzzle-stock-card =
    { $comes ->
       *[yes] { CARD($card) }
        [no] { CARD($card) }，翻不到
    }

idea-last-cell = 最后一个空当放错了牌
idea-column-not-regained = 空列用掉后腾不回来
idea-stock-order = 取走一张牌，打乱了牌堆的顺序
idea-wrong-place = 两处都能放，却选错了
idea-covered-card = 压住了必须先移走的牌
