no-daily-deal = 没能为{ $day }找到确认有解的牌局
hint-though-lost =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }，不过这局已经赢不了了。
        [shuffle] { UNSTOPPED($reason) }，不过这局不洗牌已经赢不了了。
    }
hint-though-unsure =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }，不过求解器无法判断这局还能不能赢。
        [shuffle] { UNSTOPPED($reason) }，不过求解器无法判断这局不洗牌还能不能赢。
    }

review-lost-by =
    { $rescue ->
       *[none] 这局输在第{ $number }步：“{ $move }”。
        [shuffle] 若不洗牌，这局就输在第{ $number }步：“{ $move }”。
    }
review-instead =
    { $wins ->
       *[yes]
            { $draws ->
               *[no] 改走“{ $move }”就还能赢。
                [yes] 继续翻牌，再走“{ $move }”，就还能赢。
            }
        [no]
            { $draws ->
               *[no] 改走“{ $move }”更好。
                [yes] 继续翻牌，再走“{ $move }”更好。
            }
    }
review-draw-instead = 这步不必着急。先翻牌，多看看牌堆更好。
review-habit = { $title }。{ $tip }
review-won = 你用{ $moves }步获胜，全程没让胜局溜走。
review-won-anyway = 你用{ $moves }步获胜。
review-taken-back =
    { $won ->
       *[yes] 你撤销了一步败着，最终获胜。
        [no] 你撤销了一步败着，这局又能赢了。
    }
review-still-winnable = 到目前没有败着：这局还能赢。
review-never-winnable = 这局本来就无解，怎么走都赢不了。
review-unknown = 求解器无法判断这局能不能赢。
review-lost-before = 走到第{ $lost }步时，这局已经输了。求解器无法进一步判断。
review-winnable-after =
    { $winnable ->
        [0] 这局在开局时是能赢的。
       *[other] 这局在第{ $winnable }步之后还能赢。
    }求解器无法进一步判断。
review-between =
    { $winnable ->
        [0] 这局在开局时是能赢的，走到第{ $lost }步时已经输了。
       *[other] 这局在第{ $winnable }步之后还能赢，走到第{ $lost }步时已经输了。
    }求解器无法进一步判断。
review-seen-all =
    { $piece ->
       *[card] 这是失误，不是运气差：所有的牌你都见过了。
        [tile] 这是失误，不是运气差：所有的牌你都见过了。
        [peg] 这是失误，不是运气差：所有棋子你都看得到。
    }
review-could-see =
    { $piece ->
       *[card] 从你看得到的牌来判断，这是失误。
        [tile] 从你看得到的牌来判断，这是失误。
    }{ $odds }
review-odds = 走完这步你的胜算是{ $yours }%，而本可以有{ $better }%。
review-bad-luck =
    { $piece ->
       *[card] 只能算运气差：从你看得到的牌来判断，能赢的那步并没有明显更好。
        [tile] 只能算运气差：从你看得到的牌来判断，能赢的那步并没有明显更好。
    }

moment-slip =
    { $undone ->
        [yes] 第{ $number }步（已撤销）
       *[no] 第{ $number }步
    }：{ $kind ->
        [unlucky] 输在运气
       *[mistake]
            { $lost ->
                [yes] 导致输局的失误
               *[no] 失误
            }
    }
moment-find = 第{ $number }步：你最好的一步
moment-beat = 这步让你有{ $yours }%的胜算，而看似不错的另一步只有{ $other }%。
moment-kept-win =
    { $losers ->
        [1] 这步保住了胜局，而看似不错的另一步会输。
       *[other] 这步保住了胜局，而{ $moves }种走法中有{ $losers }种会输。
    }
moment-would-leave = 那样走，胜算会是{ $chance }%。
moment-would-lose = 那样走就输了。
moment-luck =
    { $good ->
       *[yes] 第{ $number }步：运气好
        [no] 第{ $number }步：运气差
    }
moment-swing = 你的胜算从{ $before }%变为{ $after }%。

level-offer =
    { $level ->
        [casual] 试试休闲级对手
       *[strong] 试试高手级对手
        [expert] 试试专家级对手
    }
level-why = 最近{ $matches }场你赢了{ $won }场。

trend-too-few = 玩满{ $games }局后，这里会显示你有没有进步。
trend-wins =
    { $way ->
        [up] 你在进步：最近{ $games }局胜率为{ $now }%，之前为{ $before }%。
        [down] 有所下滑：最近{ $games }局胜率为{ $now }%，之前为{ $before }%。
        [faster] 你在进步：赢得越来越快。最近{ $games }局胜率为{ $now }%，之前为{ $before }%。
       *[steady] 除去运气因素，表现稳定：最近{ $games }局胜率为{ $now }%，之前为{ $before }%。
    }
trend-score =
    { $way ->
        [up] 你在进步
        [down] 有所下滑
       *[steady] 除去运气因素，表现稳定
    }：最近{ $games }局平均连胜{ NUMBER($now, minimumFractionDigits: 1, maximumFractionDigits: 1) }次，之前为{ NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) }次。
