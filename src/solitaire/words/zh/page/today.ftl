today-level =
    { $place ->
       *[0] 每日一局
        [1] 简单
        [2] 中等
        [3] 困难
    }
today-facts = { $level } · 标准{ $par }步
today-stars = { $count }颗星，共3颗
today-streak = 连胜{ $streak }天
today-about =
    { $longest ->
        [0] 每天赢下经典纸牌就能累积连胜。标准步数是教练所用的步数。
       *[other] 连胜按经典纸牌计算，你的最长纪录是{ $longest }天。标准步数是教练所用的步数。
    }
today-own-game = 回到自己那局
today-more = 今日更多

today-won-on =
    { $late ->
        [yes] { $day }，事后补上
       *[no] { $day }
    }
today-star-won = 获胜
today-star-goal = 达成目标
today-star-unaided = 未用撤销或提示
today-star-par = { $most }步以内
today-star =
    { $earned ->
        [yes] 得到一颗星：{ $reason }。
       *[no] 未得到这颗星：{ $reason }。
    }
today-under-par = 比标准少{ $under }步：你胜过了教练！
today-achievement = 成就：{ $title }

calendar-longest-streak = 最长连胜
calendar-days-won = 获胜天数
calendar-play = 玩今天的牌局
calendar-carry-on = 继续今天的牌局
calendar-about = 每天一局{ $title }，所有人的牌都一样，而且一定有解。补上过去的日子也计入连胜。
calendar-earlier = 上个月
calendar-later = 下个月
calendar-day =
    { $won ->
        [yes]
            { $late ->
                [yes] { $day }，事后补上
               *[no] { $day }，已获胜
            }
       *[no] { $day }
    }，{ $stars }颗星
calendar-stars = ★{ $stars }
calendar-on-the-day = 当天获胜
calendar-made-up = 事后补上
