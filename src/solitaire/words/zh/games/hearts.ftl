hearts = 红心大战

hearts-rules =
    { $level ->
        [casual] 休闲
       *[strong] 高手
        [expert] 专家
    }{ $goal ->
        [100] { "" }
       *[other] ，打到{ $goal }分
    }{ $jack ->
        [yes] ，方块J减分
       *[other] { "" }
    }{ $queen ->
        [yes] ，黑桃Q可破红心
       *[other] { "" }
    }
hearts-rule-jack = 方块J
    .choice =
        { $value ->
           *[no] 普通牌
            [yes] 计−10分
        }
hearts-rule-queen = 能破红心的牌
    .choice =
        { $value ->
           *[no] 红心
            [yes] 红心或黑桃Q
        }

hearts-passed-to = 已传给{ SEAT($seat) }
hearts-played-by =
    { $led ->
        [yes] 由{ SEAT($seat) }领出
       *[no] 由{ SEAT($seat) }打出
    }
hearts-taken-by =
    { $last ->
        [yes] 上一墩，由{ SEAT($seat) }吃下
       *[no] 由{ SEAT($seat) }吃下
    }
hearts-winning-card = 吃下这一墩
hearts-seat-points =
    { $how ->
        [over] 吃了{ $points }分
        [gain] { $points }
       *[loss] +{ $points }
    }
hearts-button =
    { $way ->
       *[left] 向左传
        [across] 传给对家
        [right] 向右传
    }
hearts-arrow =
    { $way ->
       *[left] ←
        [across] ↑
        [right] →
    }
hearts-choose-for = 选三张牌传给{ SEAT($seat) }
hearts-last-trick-sign = 上一墩
hearts-recalled =
    { $took ->
        [yes] { SEAT($seat) }吃下
       *[no] { SEAT($seat) }
    }
hearts-suit-sign = 红心
hearts-suit-state =
    { $broken ->
        [yes] 已破
       *[no] 未破
    }

hearts-to-pass =
    { $way ->
       *[left] 传三张牌给左边的{ SEAT($seat) }
        [across] 传三张牌给对面的{ SEAT($seat) }
        [right] 传三张牌给右边的{ SEAT($seat) }
    }
hearts-to-lead =
    { $first ->
        [yes] 请领出梅花2
       *[no] 由你领出
    }
hearts-to-follow = 请出{ SUIT($suit) }
hearts-to-discard =
    { $first ->
        [yes] 没有{ SUIT($suit) }：请垫一张牌
       *[no] 没有{ SUIT($suit) }：可出任意牌
    }
hearts-passed-you = 标出的牌是{ SEAT($seat) }传给你的。
hearts-hold-hand = 本局不传牌。

hearts-pass = 传出{ CARD($cards) }
hearts-you-pass = 你把{ CARD($cards) }传给{ SEAT($to) }。
hearts-passes = { SEAT($seat) }传了三张牌给{ SEAT($to) }。
hearts-you-receive = 你收到{ CARD($cards) }。
hearts-leads = { SEAT($seat) }领出{ CARD($card) }。
hearts-now-broken = 红心已破。
hearts-takes =
    { $points ->
        [0] { SEAT($seat) }吃下这一墩。
       *[other] { SEAT($seat) }吃下这一墩，计{ $points }分。
    }
hearts-moon = { SEAT($seat) }全收了！其他人各计{ $points }分。
hearts-jack-taken = 方块J归{ SEAT($seat) }。
hearts-points-taken = 各家吃到的分：{ JOIN($shares, with: "，") }。

hearts-seat-card =
    { $spoken ->
        [yes] { SEAT($seat) }，{ CARD($card) }。
       *[no] { SEAT($seat) } { $card }
    }
hearts-trick = 这一墩：{ SENTENCES($plays) }
hearts-last-trick = 上一墩：{ SENTENCES($plays) }
hearts-no-lead = 还没有人领出
hearts-no-trick-yet = 还没有人吃过墩

hearts-follow = 必须跟同花色：请出{ SUIT($suit) }
hearts-no-points = 第一墩不能出带分的牌
hearts-not-broken = 红心还没破：请领出其他花色
hearts-two-must-lead = 必须先领出梅花2
hearts-pass-three = 请选三张要传的牌
hearts-no-passing-now = 现在不传牌：请出一张牌
hearts-pick-three = 选好三张牌，再按传牌按钮
hearts-pick-a-card = 请出一张手牌
hearts-not-a-move =
    { $passing ->
        [yes] { $move }不是有效的打法：请写三张牌，如2c+3d+Qs
       *[no] { $move }不是有效的打法：请写一张牌，如Qs
    }

hearts-passes-for-moon = 这样留下的手牌有望全收。
hearts-passes-queen =
    { $voids ->
        [0] 这样能送走黑桃Q。
       *[other] 这样能送走黑桃Q，还能让{ SUIT($suits) }断门。
    }
hearts-passes-high-spade =
    { $voids ->
        [0] 这样能送走一张可能吃到黑桃Q的大黑桃。
       *[other] 这样能送走一张可能吃到黑桃Q的大黑桃，还能让{ SUIT($suits) }断门。
    }
hearts-passes-suit =
    { $guards ->
        [0] 这样能让{ SUIT($suits) }断门。
       *[other] 这样能让{ SUIT($suits) }断门，黑桃Q也有另外{ $guards }张黑桃护着。
    }
hearts-passes-safest =
    { $guards ->
        [0] 这样留下的手牌看来最不容易吃分。
       *[other] 这样留下的手牌看来最不容易吃分，黑桃Q也有另外{ $guards }张黑桃护着。
    }

hearts-only-card = 你只有这张牌能出。
hearts-all-taken = 分已经被吃完了，出哪张都一样。
hearts-shoots = 这是争取全收：别人都还没吃到分，而你的手牌有望全部吃下。
hearts-stops-moon = 这是争取吃到分：目前的分全在{ SEAT($seat) }手里，对方有可能全收。
hearts-guards-moon = 这是防止全收：目前的分全在{ SEAT($seat) }手里。
hearts-takes-jack = 这样能吃到方块J。
hearts-waits-for-jack = 这样能留着{ CARD($card) }去吃方块J。

hearts-drives-out-queen = 这样有助于逼出黑桃Q，自己又不会吃到它。
hearts-leads-lowest = 这张不会吃墩：外面的{ SUIT($suit) }都比它大。
hearts-leads-last = 这样你就没有{ SUIT($suit) }了，以后别人出这种花色时可以垫牌。
hearts-leads-low = 这张够小，多半有人不得不盖过它。
hearts-leads-early = 趁大家多半还跟得出，先出掉一张{ SUIT($suit) }。
hearts-leads-cheapest = 综合眼前和以后，领出这张看来代价最小。

hearts-throws-queen = 这样能把黑桃Q送给别人。
hearts-throws-high-spade = 这样能垫掉一张可能吃到黑桃Q的大黑桃。
hearts-throws-point = 这样能送给别人一分。
hearts-throws-last = 这样能垫掉你最后一张{ SUIT($suit) }。
hearts-throws-winner = 这样能垫掉一张以后可能吃墩的牌。
hearts-throws-spare = 这样垫掉的是一张用不着的牌。

hearts-drops-queen = 已有更大的黑桃，正好甩掉黑桃Q。
hearts-ducks =
    { $highest ->
        [yes] 不会吃下这一墩的牌里，这张最大。
       *[no] 这张不会吃墩。
    }
hearts-high-on-clean-trick = 这一墩没有分，正好出掉一张大牌。
hearts-high-on-first-trick = 第一墩不能出带分的牌，正好出掉一张大牌。
hearts-must-take = 这一墩反正得吃，出掉这张最合适。
hearts-may-be-beaten = 这是你最小的一张，最有希望被别人盖过。
hearts-under-queen = 这张比黑桃Q小，不会吃到它。
hearts-pays-now =
    { $certain ->
        [yes] 吃下这一墩，好甩掉一张以后可能代价更大的牌。
       *[no] 冒着吃下这一墩的风险，甩掉一张以后可能代价更大的牌。
    }
hearts-high-now = 趁现在出掉一张以后可能吃分的牌。

hearts-odds =
    { $event ->
       *[trick] 吃下这一墩的概率
        [queen] 吃到黑桃Q的概率
        [jack] 吃到方块J的概率
        [moon] 全收的概率
        [their-moon] 别人全收的概率
        [clean] 一分不吃的概率
    }：你的打法为{ $yours }%，更好的打法为{ $better }%。
