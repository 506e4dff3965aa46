gin-rummy = ジンラミー

gin-rules =
    { $level ->
        [casual] 初級
       *[strong] 上級
        [expert] 達人
    }{ $goal ->
        [100] { "" }
       *[other] 、{ $goal }点先取
    }{ $oklahoma ->
        [yes] 、オクラホマ
       *[other] { "" }
    }
gin-rule-oklahoma = ノックの上限
    .choice =
        { $value ->
           *[no] 10点
            [yes] アップカード（オクラホマ）
        }

gin-set =
    { $count ->
       *[3] { RANK($rank) }の3枚セット
        [4] { RANK($rank) }の4枚セット
    }
gin-run = { CARD($high, form: "suit") }の{ RANK($low) }から{ CARD($high, form: "rank") }のラン

gin-group =
    { $kind ->
        [set] セット
        [run] ラン
        [laid-off] 付け札
        [known] 所持
       *[deadwood] デッドウッド
    }
gin-in = { $meld }の一部
gin-unmelded =
    { $kind ->
        [laid-off] 付け札
       *[deadwood] デッドウッド
    }
gin-new-card =
    { $action ->
        [take] 今取ったカード
       *[draw] 今引いたカード
    }
gin-seat-deadwood = デッドウッド{ $deadwood }
gin-seat-action =
    { $action ->
       *[draw] 山札から引いた
        [take] 捨て札を取った
        [pass] パス
    }
gin-limit =
    { $most ->
        [0] ジンのみ
       *[other] ノック{ $most }以下
    }{ $doubled ->
        [yes] 、得点2倍
       *[no] { "" }
    }
gin-take-it = 取る
gin-pass-button = パス
gin-discard-button = 捨てる
gin-knock-button = ノック
gin-gin-button = ジン！

gin-take-or-pass = アップカードを取るか、パスします
gin-both-passed = 2人ともパスしたので、山札から引きます
gin-draw-or-take = 山札から引くか、捨て札を取ります
gin-last-turn = 最後の手番です。
gin-to-discard = 捨てるカードを選んでください
gin-can-knock =
    { $deadwood ->
        [0] ジンです！捨てるカードを選んでください
       *[other] { $deadwood }点でノックできます。捨てるカードを選んでください
    }

gin-take = { CARD($card) }を取る
gin-pass = { CARD($card) }をパスする
gin-discard = { CARD($card) }を捨てる
gin-knock = { CARD($card) }を捨ててノック
gin-go-gin = { CARD($card) }を捨ててジン

gin-passes = { SEAT($seat) }が{ CARD($card) }をパスしました。
gin-draws = { SEAT($seat) }が山札から引きました。
gin-takes = { SEAT($seat) }が{ CARD($card) }を取りました。
gin-you-draw =
    { $action ->
        [take] { CARD($card) }を取りました。
       *[draw] { CARD($card) }を引きました。
    }
gin-you-meld =
    { $action ->
        [take] { CARD($card) }を取り、{ $meld }ができました。
       *[draw] { CARD($card) }を引き、{ $meld }ができました。
    }
gin-discards = { SEAT($seat) }が{ CARD($card) }を捨てました。
gin-deadwood = デッドウッドは{ $deadwood }点です。
gin-shows =
    { $count ->
        [0] { SEAT($seat) }のメルドはありません。
       *[other] { SEAT($seat) }のメルドは、{ $melds }です。
    }
gin-lays-off = { SEAT($seat) }が{ CARD($cards) }を付け札しました。

gin-goes-gin = { SEAT($seat) }がジンで、ボーナス{ $bonus }点と相手のデッドウッド{ $against }点を獲得しました。
gin-wins = { SEAT($seat) }が{ $deadwood }対{ $against }でノックし、{ $points }点を獲得しました。
gin-knocks = { SEAT($seat) }がデッドウッド{ $deadwood }点でノックしました。
gin-undercuts = { SEAT($seat) }がデッドウッド{ $deadwood }点でアンダーカットし、{ $points }点を獲得しました。
gin-doubled = アップカードがスペードなので、2倍の{ $points }点になります。
gin-drawn-hand = 山札が残り2枚になったので、このラウンドは引き分けです。

gin-not-a-move = { $move }は手として読めません。draw、take、pass、7h、knock-7hのように書いてください
gin-drawn-already = もう引いています。1枚捨ててください
gin-straight-back = 今取ったカードは、すぐには捨てられません
gin-too-much =
    { $most ->
        [0] デッドウッドが{ $deadwood }点残ります。このラウンドはジンでしか上がれません
       *[other] デッドウッドが{ $deadwood }点残ります。ノックできるのは{ $most }点以下です
    }
gin-pick-discard-first = まず、捨てるカードを選んでください
gin-pick-a-card = 手札から1枚、捨て札に置いてください

gin-must-draw = 2人ともパスしたので、できるのはこれだけです。
gin-leaves =
    { $melds ->
        [yes] { CARD($card) }はメルドになりますが、得が少ないので見送ります。
       *[no] { CARD($card) }は手札とメルドにならないので見送ります。
    }
gin-makes-meld =
    { $ending ->
       *[none] { $meld }ができます。
        [knock] { $meld }ができ、ノックできます。
        [gin] { $meld }ができ、ジンになります。
    }
gin-allows =
    { $ending ->
       *[knock] ノックできるようになります。
        [gin] ジンになります。
    }
gin-cuts-deadwood =
    { $outs ->
        [0] これを取って{ CARD($card) }を捨てると、デッドウッドが{ $deadwood }点に減ります。
       *[other] これを取って{ CARD($card) }を捨てると、デッドウッドが{ $deadwood }点に減ります。まだ見ていないカードのうち{ $outs }枚が、取ったカードとメルドになります。
    }
gin-takes-chances =
    { $outs ->
        [0] 何かわからないカードを引くより価値があります。
       *[other] まだ見ていないカードのうち{ $outs }枚が、このカードとメルドになります。
    }

gin-ends-hand = デッドウッドがわずか{ $deadwood }点のうちに、ラウンドを終えられます。
gin-earns-bonus = { $bonus }点と北のデッドウッド全部を獲得でき、アンダーカットもされません。
gin-leaves-least = デッドウッドが最少の{ $deadwood }点になります。
gin-keeps = { CARD($card) }を残せます。まだ見ていないカードのうち{ $outs }枚が、それとメルドになります。
gin-is-safer = { CARD($card) }を捨てるより安全です。そちらは北が欲しがる可能性が高いカードです。
gin-keeps-chances = デッドウッドは{ $deadwood }点になり、このあとの引きにも期待できます。
gin-is-dead = 安全です。これとメルドになる2枚を北が持っていることはありません。
gin-waits-for-gin = ジンを狙って続けます。まだ見ていないカードのうち{ $outs }枚が、ジンの待ちです。
gin-waits = デッドウッド{ $deadwood }点のまま続けます。今ノックしても得が少ないか、アンダーカットされるおそれがあります。

gin-odds =
    { $event ->
       *[hand] ラウンドに勝つ確率
        [gin] ジンになる確率
        [undercut] 北をアンダーカットする確率
        [their-undercut] アンダーカットされる確率
        [fed] 捨てたカードを北が取る確率
        [their-gin] 北がジンになる確率
    }は、あなたの手で{ $yours }%、より良い手で{ $better }%です。
