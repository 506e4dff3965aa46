stats-rules = { $title }：{ $variant }
stats-nothing = 此规则下还没有记录。玩完一局，或放弃它另开新局，才会计入。
stats-played = 已玩
stats-won = 获胜
stats-win-rate = 胜率
stats-percent = { $share }%
stats-win-streak = 当前连胜
stats-longest-streak = 最长连胜
stats-helped = 求助后获胜
stats-clean = 完胜
stats-clean-streak = 连续完胜
stats-longest-clean-streak = 最长连续完胜
stats-shuffled = 洗牌后获胜
stats-best-time = 最短用时
stats-fewest-moves = 最少步数
stats-best-score = 最佳得分
stats-average-score = 平均得分
stats-best-streak = 最佳连胜
stats-average-streak = 平均连胜
stats-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-about-clean = 完胜指没用撤销、提示或重玩就获胜。
stats-achievements = 成就：{ $count }/{ $all }
stats-earned = { $day }获得
stats-about-links = 从链接里的局面接着玩的对局，不计入胜率和纪录。
stats-store-silent = 此浏览器的存储没有响应，所以未计入较早的游戏。
stats-left-out = 有{ $count }条战绩已损坏或来自更新的版本，未计入。备份会全部包含。

stats-chart = 每{ $size }局的{ $figure }，按时间先后：{ JOIN($bars, with: "、") }
stats-chart-caption = { $count }局的{ $figure }，按时间先后排列。每根柱子代表{ $size }局。

progress-heading = 你的{ $title }水平
progress-accuracy =
    { $span ->
        [1] 你上一局的准确率为{ $lately }%。
       *[other]
            { $before ->
                [none] 你最近{ $span }局的准确率为{ $lately }%。
               *[other] 你最近{ $span }局的准确率为{ $lately }%，之前为{ $before }%。
            }
    }
progress-costliest = 最吃亏的习惯：{ $title }
progress-habit =
    { $games ->
        [1] 上一局出现过。
       *[other] 最近{ $games }局中有{ $count }局出现过。
    }{ $tip }
progress-lesson = 课程
progress-reviewing = 还有{ $count }局正在复盘…

recent-heading = 最近的对局
recent-outcome =
    { $outcome ->
        [won] 获胜
        [lost] 失败
        [left] 未获胜
       *[playing] 进行中
    }
recent-scored = 得分{ $score }
recent-rules =
    { $deal ->
        [none] { $variant }
       *[other] { $variant }，牌局{ $deal }
    }
recent-resume = 继续
recent-resume-game = 继续{ $game }
recent-review-game = 复盘{ $game }
recent-replay-game = 回放{ $game }
recent-older = 显示更早的对局
