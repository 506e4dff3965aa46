gin-rummy = 金拉米

gin-rules =
    { $level ->
        [casual] 休闲
       *[strong] 高手
        [expert] 专家
    }{ $goal ->
        [100] { "" }
       *[other] ，打到{ $goal }分
    }{ $oklahoma ->
        [yes] ，俄克拉何马
       *[other] { "" }
    }
gin-rule-oklahoma = 敲牌上限
    .choice =
        { $value ->
           *[no] 10点
            [yes] 看明牌（俄克拉何马）
        }

gin-set =
    { $count ->
       *[3] 三张{ RANK($rank) }
        [4] 四张{ RANK($rank) }
    }
gin-run = { CARD($high, form: "suit") }{ RANK($low) }到{ CARD($high, form: "rank") }的顺子

gin-group =
    { $kind ->
        [set] 刻子
        [run] 顺子
        [laid-off] 贴牌
        [known] 持有
       *[deadwood] 散牌
    }
gin-in = 已组成{ $meld }
gin-unmelded =
    { $kind ->
        [laid-off] 已贴出
       *[deadwood] 散牌
    }
gin-new-card =
    { $action ->
        [take] 刚拿到
       *[draw] 刚摸到
    }
gin-seat-deadwood = 散牌{ $deadwood }点
gin-seat-action =
    { $action ->
       *[draw] 摸了一张
        [take] 拿了明牌
        [pass] 不要
    }
gin-limit =
    { $most ->
        [0] 只能Gin
       *[other] { $most }点以内可敲
    }{ $doubled ->
        [yes] ，得分翻倍
       *[no] { "" }
    }
gin-take-it = 拿牌
gin-pass-button = 不要
gin-discard-button = 弃牌
gin-knock-button = 敲牌
gin-gin-button = Gin！

gin-take-or-pass = 拿走明牌，或者不要
gin-both-passed = 双方都不要，请从牌堆摸牌
gin-draw-or-take = 摸一张牌，或拿走弃牌
gin-last-turn = 最后一轮。
gin-to-discard = 选一张牌弃掉
gin-can-knock =
    { $deadwood ->
        [0] Gin！选一张牌弃掉
       *[other] 可凭{ $deadwood }点敲牌：选一张牌弃掉
    }

gin-take = 拿走{ CARD($card) }
gin-pass = 不要{ CARD($card) }
gin-discard = 弃掉{ CARD($card) }
gin-knock = 弃掉{ CARD($card) }并敲牌
gin-go-gin = 弃掉{ CARD($card) }，达成Gin

gin-passes = { SEAT($seat) }不要{ CARD($card) }。
gin-draws = { SEAT($seat) }从牌堆摸了一张。
gin-takes = { SEAT($seat) }拿走{ CARD($card) }。
gin-you-draw =
    { $action ->
        [take] 你拿走{ CARD($card) }。
       *[draw] 你摸到{ CARD($card) }。
    }
gin-you-meld =
    { $action ->
        [take] 你拿走{ CARD($card) }，凑成{ $meld }。
       *[draw] 你摸到{ CARD($card) }，凑成{ $meld }。
    }
gin-discards = { SEAT($seat) }弃掉{ CARD($card) }。
gin-deadwood = 散牌{ $deadwood }点。
gin-shows =
    { $count ->
        [0] { SEAT($seat) }没有牌组可亮。
       *[other] { SEAT($seat) }亮出{ $melds }。
    }
gin-lays-off = { SEAT($seat) }贴出{ CARD($cards) }。

gin-goes-gin = { SEAT($seat) }达成Gin，得{ $bonus }分，另加对方散牌的{ $against }分。
gin-wins = { SEAT($seat) }敲牌，{ $deadwood }点对{ $against }点，得{ $points }分。
gin-knocks = { SEAT($seat) }以{ $deadwood }点敲牌。
gin-undercuts = { SEAT($seat) }以{ $deadwood }点反杀，得{ $points }分。
gin-doubled = 首张明牌是黑桃，得分翻倍为{ $points }分。
gin-drawn-hand = 牌堆只剩两张，本局为平局。

gin-not-a-move = { $move }不是有效的打法：请写draw、take、pass、7h或knock-7h
gin-drawn-already = 你已经摸过牌了：现在请弃牌
gin-straight-back = 刚拿走的牌不能马上弃回去
gin-too-much =
    { $most ->
        [0] 这样还剩{ $deadwood }点散牌：本局只能以Gin结束
       *[other] 这样还剩{ $deadwood }点散牌：不超过{ $most }点才能敲牌
    }
gin-pick-discard-first = 请先选择要弃的牌
gin-pick-a-card = 请把一张手牌放到弃牌堆

gin-must-draw = 双方都不要，所以只能这样。
gin-leaves =
    { $melds ->
        [yes] { CARD($card) }虽能成组，但好处太小。
       *[no] { CARD($card) }和你的手牌凑不成牌组。
    }
gin-makes-meld =
    { $ending ->
       *[none] 这样能凑成{ $meld }。
        [knock] 这样能凑成{ $meld }，还能敲牌。
        [gin] 这样能凑成{ $meld }，达成Gin。
    }
gin-allows =
    { $ending ->
       *[knock] 这样就能敲牌。
        [gin] 这样就能达成Gin。
    }
gin-cuts-deadwood =
    { $outs ->
        [0] 拿这张再弃掉{ CARD($card) }，散牌能降到{ $deadwood }点。
       *[other] 拿这张再弃掉{ CARD($card) }，散牌能降到{ $deadwood }点，还有{ $outs }张没见过的牌能让这张成组。
    }
gin-takes-chances =
    { $outs ->
        [0] 这张比摸一张未知的牌更划算。
       *[other] 拿到这张后，有{ $outs }张没见过的牌能让它成组。
    }

gin-ends-hand = 趁散牌只有{ $deadwood }点，结束本局。
gin-earns-bonus = 这样能得{ $bonus }分，外加北家全部散牌的点数，而且不会被反杀。
gin-leaves-least = 这样散牌只剩{ $deadwood }点，已是最少。
gin-keeps = 这样能留下{ CARD($card) }，有{ $outs }张没见过的牌能让它成组。
gin-is-safer = 这比弃{ CARD($card) }安全，北家更可能想要那张。
gin-keeps-chances = 这样散牌剩{ $deadwood }点，之后摸牌的机会也不错。
gin-is-dead = 这张很安全：北家不可能有两张能与它成组的牌。
gin-waits-for-gin = 先不敲牌：有{ $outs }张没见过的牌能让你达成Gin。
gin-waits = 带着{ $deadwood }点散牌继续打：现在敲牌可能得分很少，或者被反杀。

gin-odds =
    { $event ->
       *[hand] 赢下本局的概率
        [gin] 达成Gin的概率
        [undercut] 反杀北家的概率
        [their-undercut] 被反杀的概率
        [fed] 北家拿走你弃牌的概率
        [their-gin] 北家达成Gin的概率
    }：你的打法为{ $yours }%，更好的打法为{ $better }%。
