hint-show = 怎么走
hint-why = 为什么

hint-look =
    { $piece ->
       *[card] 看看这张牌。
        [tile] 看看这张牌。
        [peg] 看看这枚棋子。
    }
hint-look-at = 请看：{ $piece }。
hint-again-for-move = 再按一次提示可看走法。
hint-again-for-why = 再按一次提示可看原因。

why-not = 这样走不行吗？
why-not-last = 我上一步不好吗？
why-not-yours = 你的走法
why-not-hint = 提示
why-not-hint-because = 提示：{ $reason }
why-not-take-back = 撤销这步
why-not-said-yours = 你的走法：{ $move }。
why-not-said-hint = 提示的走法：{ $move }。
