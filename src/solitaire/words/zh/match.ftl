match-level = 对手
    .choice =
        { $value ->
            [casual] 休闲
           *[strong] 高手
            [expert] 专家
        }
match-length = 比赛打到
    .choice = { $value }分
match-strong = 高手
    .line = 电脑会记住见过的牌
match-casual = 休闲
    .line = 电脑凭经验出牌
match-expert = 专家
    .line = 电脑会揣摩打法、算后招、看比分

seat =
    { $seat ->
       *[you] 你
        [west] 西家
        [north] 北家
        [east] 东家
    }

match-hand = { SEAT($seat) }的手牌
match-stock = 牌堆
match-discards = 弃牌堆
match-discards-title = 弃牌堆
match-latest-first = 最新的在前
match-cards = { $count }张
match-seat-total = { SEAT($seat) }：{ $total }
match-next-button = 下一局
match-goal =
    { $lowest ->
        [yes] 有人达到{ $goal }分时比赛结束，总分最低者获胜。
       *[no] 有人达到{ $goal }分时比赛结束，总分最高者获胜。
    }
match-won = { SEAT($seat) }以{ $total }分赢得比赛。

match-draw = 从牌堆摸牌
match-play = 打出{ CARD($card) }
match-plays = { SEAT($seat) }打出{ CARD($card) }。
match-next = 发下一局的牌
match-carries-on = 这样比赛就能继续。
match-hand-begins = 第{ $number }局。
match-your-turn = 轮到你了。
match-points = { SEAT($seat) }{ $points }分
match-totals = 总分：{ JOIN($totals, with: "，") }。

match-stays-alive = 这样最有希望不在本局输掉比赛。
match-may-win = 这样最有希望在本局赢下比赛。

hand-review-too-soon = 一局结束后才能复盘
hand-review-faultless = 你没有明显的失误。
hand-review-mistake = 失误：{ $move }
hand-review-cost = 这步平均要亏{ $points }分。更好的打法：{ $move }。
hand-review-luck =
    { $dealt ->
        [yes]
            { $good ->
               *[yes] 发牌运气好
                [no] 发牌运气差
            }
       *[no]
            { $good ->
               *[yes] 打牌时运气好
                [no] 打牌时运气差
            }
    }
hand-review-swing = 你在比赛中的胜算从{ $before }%变为{ $after }%。

match-over = 比赛已结束
match-hand-over = 本局已结束：请进入下一局
match-hand-not-over = 本局还没结束
match-no-such-seat = { $move }不是有效的打法：那个座位上没有对手
match-out-of-turn = 现在轮到{ SEAT($seat) }
match-not-held = 你手里没有{ CARD($card) }
