compare-same = 这正是提示的走法。
compare-comes-anyway = 这步一样好：提示很快也会这么走。
compare-wins-too = 这步一样好：这局仍然能赢。
compare-alike = 从你看得到的情况判断，两步没有明显的高下。
compare-slower = 这步也能赢，但按提示走能早{ $moves }步到达同一局面。
compare-safer =
    { $hint ->
       *[yes] 这步也能赢，但从你看得到的情况判断，提示更稳：胜算为{ $other }%，这步为{ $yours }%。
        [no] 这步也能赢，而且从你看得到的情况判断还更稳：胜算为{ $yours }%，提示为{ $other }%。
    }
compare-worse = 从你看得到的情况判断，这步较差：胜算为{ $yours }%，提示为{ $other }%。
compare-better = 从你看得到的情况判断，这步更好：胜算为{ $yours }%，提示为{ $other }%。
compare-only-it-is-proved = 这步能赢。提示的那步能不能赢，求解器无法判断。
compare-loses =
    { $rescue ->
       *[none]
            { $sure ->
               *[yes] 这步会输掉本局。
                [no] 这步之后就赢不了了，也可能之前就已经输了。
            }
        [shuffle] 这步之后，不洗牌就赢不了了。
    }
compare-already-lost =
    { $rescue ->
       *[none] 两步都赢不了：这局已经输了。
        [shuffle] 不洗牌的话，两步都赢不了。
    }
compare-unsure =
    { $wins ->
       *[yes] 不确定。按提示走能赢，但求解器无法判断这步能不能赢。
        [no] 不确定。这两步能不能赢，求解器都无法判断。
    }

compare-no-move =
    { $piece ->
       *[card] 这张牌无处可走。{ $why }。
        [tile] { $why }。
        [peg] { $why }。
    }
needs-a-card =
    { $build ->
       *[colours]
            { $red ->
                [yes] 它要接在红色的{ RANK($rank) }上
               *[no] 它要接在黑色的{ RANK($rank) }上
            }
        [suit] 它要接在{ CARD($card) }上
        [any] 它要接在{ RANK($rank) }上
    }
needs-a-gap =
    { $fills ->
       *[yes] 它需要一个空列
        [no] K只能归位
    }

compare-nothing =
    { $piece ->
       *[card] 先走一步或拿起一张牌，再来问
        [tile] 先走一步或拿起一张牌，再来问
        [peg] 先走一步或拿起一枚棋子，再来问
    }
compare-was-stuck = 当时怎么走都没用，所以没有提示可比较
