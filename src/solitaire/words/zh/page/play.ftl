toolbar-name = 游戏
button-menu = 菜单
button-games = 游戏
button-today = 今日
button-new-game = 新游戏
button-restart = 重玩
button-auto-complete = 自动完成
button-undo = 撤销
button-redo = 重做
button-hint = 提示
button-sound = 声音
button-dismiss = 关闭
button-statistics = 统计
button-review = 复盘
button-score-sheet = 记分表
button-can-i-win = 还能赢吗？
toolbar-ends-streak = 这会中断你的{ $count }连胜

header-daily = { $dealt }，{ $day }
header-variant = { JOIN($parts, with: " · ") }
header-today =
    { $won ->
        [yes] 今日，已获胜
        [no] 今日，尚未获胜
       *[none] 今日
    }
header-can-win =
    { $verdict ->
        [winnable] 能
        [unwinnable] 不能
       *[unknown] 不确定
    }
figure-deal = 牌局
figure-score = 得分
figure-bank = 余额
figure-moves = 步数
figure-time = 用时
figure-streak = 连胜
figure-best = 最佳
figure-par = 标准
figure-goal = 目标
figure-can-win = 能否赢
amount-points =
    { $isLoss ->
        [yes] −{ $amount }
       *[no] { $amount }
    }
amount-money =
    { $isLoss ->
        [yes] −${ $amount }
       *[no] ${ $amount }
    }
amount-moves = { $count }步

aid-none = 未用撤销或提示
aid-list = { JOIN($aids, with: "，") }
aid-undos = 撤销{ $count }次
aid-hints = 提示{ $count }次
aid-link = { $count }步来自链接

panel-lost = 游戏结束
panel-stuck = 无路可走
panel-round-over = 本轮结束
panel-hand-over = 本局结束
panel-play-another = 再来一局
panel-won-again = 成绩以首次获胜为准
panel-hand = 第{ $number }局
panel-total = 总分
panel-first-win = 你在此规则下的首胜
panel-wins-in-a-row = { $count }连胜
panel-streak-at-stake = “重玩”或“新游戏”会中断你的{ $count }连胜。
panel-no-undo = 未用撤销
panel-best-streak = 连胜新纪录
panel-record =
    { $record ->
        [time] 用时新纪录
        [moves] 步数新纪录
        [score] 得分新纪录
       *[streak] 连胜新纪录
    }

remark-thinking = 思考中…
remark-fair-hint =
    { $piece ->
        [tile] 依据你见过的牌。
        [peg] 依据你见过的棋子。
       *[card] 依据你见过的牌。
    }
remark-peeking-hint =
    { $piece ->
        [tile] 提示看得到被盖住的牌。
       *[card] 提示看得到暗牌。
    }
remark-solver-failed = 求解器无法启动。
remark-no-solver = 这个游戏没有求解器可问
remark-gone-back = { $said }从这里开始还能赢。
verdict-answer =
    { $verdict ->
        [winnable] 能，你还能赢。
        [unwinnable] 不能，这局赢不了了。
       *[unknown] 不确定。求解器无法判断当前局面。
    }
verdict-needs-shuffle = 不能，除非洗牌。
verdict-looking = 正在查找输在哪一步…
verdict-never = 这局本来就无解。
verdict-unsure = 求解器无法判断这局原本是否有解。
verdict-go-back = 回到还能赢的地方

remark-finish-ready = { $said }可以自动完成了。
remark-in-turn = { UNSTOPPED($before) }。{ $said }
notice-safe-moves = 要让安全的牌自动归位吗？
notice-yes = 好

remark-undo-goes-back = { $said }按“撤销”可回到上一局。
remark-ends-streak = { $said }如果不撤销，你的{ $count }连胜就中断了。
remark-finding-deal = 正在寻找有解的牌局…
remark-back-to-day = 回到那天的牌局
remark-back-to-game = 回到之前那局
notice-unproved = { $cause }，所以没有确认有解的牌局。
notice-solver-missing = 求解器未能加载，所以没有确认有解的牌局。
notice-none-found =
    { $grade ->
        [easy] 没有找到此规则下的简单牌局
        [medium] 没有找到此规则下的中等牌局
        [hard] 没有找到此规则下的困难牌局
       *[winnable] 没有找到此规则下的有解牌局
    }
notice-deal-any = 随机发牌
notice-game-gone = 它的记录已不存在
notice-game-unopened = 无法打开那局游戏。{ $cause }。
notice-link-opened = 链接已打开。你自己的那局已保留。
notice-go-back = 回到那局
notice-bad-link =
    { $hadGame ->
        [yes] 无法打开该链接。{ $cause }。你的游戏没有变动。
       *[no] 无法打开该链接。{ $cause }。
    }
