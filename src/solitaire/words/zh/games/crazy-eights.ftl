crazy-eights = 疯狂八点

eights-players = 人数
    .choice =
        { $value ->
           *[2] 两人
            [3] 三人
            [4] 四人
        }
eights-rules =
    { $level ->
        [casual] { $players }人，休闲
       *[strong] { $players }人，高手
        [expert] { $players }人，专家
    }{ $drawing ->
        [choice] ，自由摸牌
       *[other] { "" }
    }{ $actions ->
        [yes] ，功能牌
       *[other] { "" }
    }
eights-drawing = 摸牌
    .choice =
        { $value ->
           *[need] 无牌可出时
            [choice] 自由摸牌
        }
eights-rule-actions = 2、Q和A
    .choice =
        { $value ->
           *[no] 普通牌
            [yes] 摸两张、跳过、反转
        }
eights-two-players = 两人
    .line = 每人七张，对手是高手级
eights-three-players = 三人
    .line = 每人五张，对手是休闲级
eights-four-players = 四人
    .line = 每人五张，对手是高手级
eights-expert = 专家
    .line = 一位会揣摩你的打法、推算后招的对手

eights-suit =
    { $suit ->
        [c] ♣{ "\uFE0E" } 梅花
        [d] ♦{ "\uFE0E" } 方块
        [h] ♥{ "\uFE0E" } 红心
       *[s] ♠{ "\uFE0E" } 黑桃
    }
eights-what-fits =
    { $rank ->
        [8] 请出{ SUIT($suit) }或8
       *[other] 请出{ SUIT($suit) }、{ RANK($rank) }或8
    }
eights-must-draw = 无牌可出：请从牌堆摸牌
eights-two-or-draw =
    { $may ->
        [yes] 出一张2，或摸{ $count }张
       *[no] 没有2：请摸{ $count }张
    }
eights-owed = 摸{ $count }张
eights-way =
    { $left ->
       *[yes] ↻ 顺时针
        [no] ↺ 逆时针
    }
eights-holds = 手牌{ $points }分
eights-went-out = 已出完

eights-play = 打出{ CARD($card) }，指定{ SUIT($suit) }
eights-names = { SEAT($seat) }打出{ CARD($card) }，指定{ SUIT($suit) }。
eights-you-draw = 你摸到{ CARD($card) }。
eights-draws =
    { $count ->
        [0] 没有牌可摸了。
        [1] { SEAT($seat) }摸了一张。
       *[other] { SEAT($seat) }摸了{ $count }张。
    }
eights-pay = 从牌堆摸{ $count }张
eights-skipped = { SEAT($seat) }被跳过一轮。
eights-reversed = 出牌方向反转。
eights-one-left = 只剩一张牌。
eights-restocked = 弃牌已洗成新的牌堆。
eights-goes-out = { SEAT($seat) }出完了。其他人剩下的手牌共计{ $points }分。
eights-blocked = 本局陷入僵局。手牌分最低（{ $least }分）的一方得到差额：{ $points }分。

eights-must-play = 无牌可出时才能摸牌
eights-no-stock = 牌堆已空，必须出牌
eights-name-a-suit = 请为这张8指定花色
eights-not-a-move = { $move }不是有效的打法：请写draw，或一张牌（如7h），出8则写成8h-s
eights-pick-a-card = 请把一张手牌打到弃牌堆

eights-nothing-fits = 你手里无牌可出，只能这样。
eights-last-card = 这是你的最后一张牌，出了就赢下本局。
eights-only-card = 你只有这张牌能出。
eights-next-lacks = 这样下家要跟{ SUIT($suit) }，而之前遇到这种花色时下家只能摸牌。
eights-saves-eight = 这样能把8留到无牌可出时再用。
eights-keeps-suit = 这样接下来要跟{ SUIT($suit) }，而你手里还有{ $count }张。
eights-sheds = 这样能甩掉{ $points }分。
eights-passes-debt = 这样下家除非有2，否则要摸{ $count }张。
eights-holds-up =
    { $two ->
        [yes] 这样下家除非有2，否则要摸两张。
       *[no] 这样下家会被跳过一轮。
    }
eights-spends-eight = 有对手只剩{ $count }张牌了，这样能先甩掉50分。
eights-turns-suit = 这样接下来要跟{ SUIT($suit) }，这种花色还有{ $count }张没见过。
eights-keeps-two = 这样能把2留到罚摸更多时再用。
eights-draws-for-more = 这样能把可出的牌留到以后，还可能摸到8。

eights-odds =
    { $event ->
       *[out] 赢下本局的概率
        [their-draw] 下家摸牌的概率
        [draw] 你下一轮摸牌的概率
        [caught] 8砸在手里的概率
        [their-out] 下家出完的概率
    }：你的打法为{ $yours }%，更好的打法为{ $better }%。
