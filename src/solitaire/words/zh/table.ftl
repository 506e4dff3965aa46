dealt =
    { $how ->
        [none] { "" }
        [daily] 每日
        [winnable] 有解
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[other] { $how }
    }
ending-won = 你赢了！
ending-stuck = 剩下的走法都没用了。
ending-or-shuffle = 无路可走了，但可以撤销或洗牌。
ending-lost = 游戏结束。
goal =
    { $kind ->
        [passes]
            { $most ->
                [1] 只翻一遍牌堆就获胜
               *[other] 最多翻{ $most }遍牌堆就获胜
            }
       *[moves] 在{ $most }步内获胜
    }
    .brief =
        { $kind ->
            [passes] { $most }遍
           *[moves] { $most }步
        }
goal-missed = 这样就达不成目标了。可以撤销或重玩再试。

said-new-game = 新游戏。
said-daily = 每日牌局。
said-link = 已打开链接。
said-restarted = 已重新开始。
said-at-start = 现在已经是开局。
said-earlier-game = 已回到之前那局。
said-completed = 已替你走完剩下的步骤。
said-undid = 已撤销：{ $move }。
said-redid = 已重做：{ SENTENCES($all) }
said-back-to =
    { $move ->
        [0] 已回到开局。
       *[other] 已回到第{ $move }步。
    }
replay-start = 开局。

already-won = 这局已经赢了
no-game = 当前没有进行中的游戏
no-finish = 这些走法不能完成本局
no-hint = 看不到有用的走法。
no-restart = { $game }不能重玩：你已经看过牌了
no-solver = { $game }没有求解器，无法求解或复盘
no-undo = { $game }不能撤销
none-goes-home = 没有可以归位的牌
not-your-turn = 还没轮到你
nothing-to-undo = 没有可撤销的操作
nothing-to-redo = 没有可重做的操作
too-many-moves = 超过{ $most }步的游戏无法保存
