hint-show = 表示
hint-why = 理由

hint-look =
    { $piece ->
       *[card] このカードに注目しましょう。
        [tile] この牌に注目しましょう。
        [peg] このペグに注目しましょう。
    }
hint-look-at = 注目：{ $piece }。
hint-again-for-move = もう一度「ヒント」を押すと、手を表示します。
hint-again-for-why = もう一度「ヒント」を押すと、理由を表示します。

why-not = これではだめ？
why-not-last = 直前の手ではだめ？
why-not-yours = あなたの手
why-not-hint = ヒント
why-not-hint-because = ヒント：{ $reason }
why-not-take-back = この手を戻す
why-not-said-yours = あなたの手：{ $move }。
why-not-said-hint = ヒント：{ $move }。
