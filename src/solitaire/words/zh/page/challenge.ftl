screen-send = 挑战好友
screen-challenge = 挑战
screen-watch = 对方的对局

challenge-you = 你
challenge-friend = 好友
challenge-outcome =
    { $outcome ->
        [won] 获胜
        [lost] 失败
        [over] 本轮结束
        [stuck] 卡在{ $progress }%
       *[playing] 停在{ $progress }%
    }
challenge-figures = { $time } · { $moves }
challenge-score =
    { $scoredIn ->
        [streak] 连胜{ $score }
       *[points] 得分{ $score }
    }
challenge-lead =
    { $isBehind ->
        [yes] 落后{ $by }分
       *[no] 领先{ $by }分
    }
challenge-again = 非首次尝试
challenge-rescues = 洗牌{ $count }次

challenge-text-game = { $title } · { $rules }
challenge-text-daily = 每日牌局，{ $day } { $stars }
challenge-text-facts = { JOIN($facts, with: " · ") }
challenge-text-ask =
    { $isReply ->
        [yes] 这是我的成绩。再比一局？
       *[no] 你能超过我吗？
    }
challenge-message = 消息和链接
challenge-name = 你的名字（选填）
challenge-sent = 已发送。
challenge-copied = 已复制，粘贴给好友吧。

challenge-from =
    { $isOwn ->
        [yes] 这是你自己发起的挑战
       *[no] { $name }向你发起挑战
    }
challenge-aim =
    { $aim ->
        [time] 用更短的时间赢下同一牌局。
        [score] 在同一牌局中取得更好的成绩。
       *[further] 赢下同一牌局，或者走得更远。
    }
challenge-trust = 走法已经过验证。用时和求助次数由对方自报。
challenge-play = 开始
challenge-carry-on = 继续
challenge-ghost = 好友
challenge-percent = { $done }%
challenge-ghost-home = { $name }到这时已经赢了。

challenge-winner =
    { $winner ->
        [you] 你{ $by }获胜
        [rival] { $name }{ $by }获胜
       *[neither] 平局
    }
challenge-by =
    { $by ->
        [score] 凭得分
        [time] 凭用时
        [moves] 凭步数
        [rescues] 凭洗牌更少
        [progress] 凭进度
       *[win] 直接
    }
challenge-replied = 想再比一局，就玩一个新牌局发给对方。
challenge-watch = 观看对方的对局
challenge-watch-short = 观看
challenge-rematch = 邀请再战
challenge-try-again = 再试一次
challenge-new-deal = 新牌局
