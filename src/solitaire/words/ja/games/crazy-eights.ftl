crazy-eights = クレイジーエイト

eights-players = 人数
    .choice =
        { $value ->
           *[2] 2人
            [3] 3人
            [4] 4人
        }
eights-rules =
    { $level ->
        [casual] { $players }人、初級
       *[strong] { $players }人、上級
        [expert] { $players }人、達人
    }{ $drawing ->
        [choice] 、いつでも引ける
       *[other] { "" }
    }{ $actions ->
        [yes] 、特殊カードあり
       *[other] { "" }
    }
eights-drawing = 山札から引けるとき
    .choice =
        { $value ->
           *[need] 出せないとき
            [choice] いつでも
        }
eights-rule-actions = 2、Q、A
    .choice =
        { $value ->
           *[no] 通常
            [yes] ドロー2・スキップ・リバース
        }
eights-two-players = 2人
    .line = 手札は7枚ずつ。相手は上級です
eights-three-players = 3人
    .line = 手札は5枚ずつ。相手は初級です
eights-four-players = 4人
    .line = 手札は5枚ずつ。相手は上級です
eights-expert = 達人
    .line = あなたの手を推理し、先を読む相手と1対1で戦います

eights-suit =
    { $suit ->
        [c] ♣{ "\uFE0E" } クラブ
        [d] ♦{ "\uFE0E" } ダイヤ
        [h] ♥{ "\uFE0E" } ハート
       *[s] ♠{ "\uFE0E" } スペード
    }
eights-what-fits =
    { $rank ->
        [8] { SUIT($suit) }か8を出してください
       *[other] { SUIT($suit) }か{ RANK($rank) }か8を出してください
    }
eights-must-draw = 出せるカードがないので、山札から引きます
eights-two-or-draw =
    { $may ->
        [yes] 2を出すか、{ $count }枚引きます
       *[no] 2がないので、{ $count }枚引きます
    }
eights-owed = { $count }枚引く
eights-way =
    { $left ->
       *[yes] ↻ 時計回り
        [no] ↺ 反時計回り
    }
eights-holds = 残り{ $points }点
eights-went-out = 上がり

eights-play = { CARD($card) }を出して{ SUIT($suit) }を指定
eights-names = { SEAT($seat) }が{ CARD($card) }を出し、{ SUIT($suit) }を指定しました。
eights-you-draw = { CARD($card) }を引きました。
eights-draws =
    { $count ->
        [0] 引けるカードはもうありません。
       *[other] { SEAT($seat) }が{ $count }枚引きました。
    }
eights-pay = 山札から{ $count }枚引く
eights-skipped = { SEAT($seat) }は1回休みです。
eights-reversed = 順番が逆回りになりました。
eights-one-left = 残り1枚です。
eights-restocked = 捨て札をシャッフルして、新しい山札にしました。
eights-goes-out = { SEAT($seat) }が上がりました。残った手札は合計{ $points }点です。
eights-blocked = 手詰まりでラウンド終了です。手札が最少の{ $least }点だった人が、差の合計{ $points }点を獲得します。

eights-must-play = 引けるのは、出せるカードがないときだけです
eights-no-stock = 山札がないので、カードを出してください
eights-name-a-suit = 8で指定するスートを選んでください
eights-not-a-move = { $move }は手として読めません。drawか、7hのようなカード、8なら8h-sのように書いてください
eights-pick-a-card = 手札から1枚、捨て札に出してください

eights-nothing-fits = 出せるカードが手札にないので、できるのはこれだけです。
eights-last-card = 最後の1枚なので、このラウンドに勝てます。
eights-only-card = 出せるカードはこれだけです。
eights-next-lacks = 一番上が{ SUIT($suit) }になります。以前、次の人が出せなかったスートです。
eights-saves-eight = ほかに出せないときのために、8を温存します。
eights-keeps-suit = 一番上が{ SUIT($suit) }になり、そのスートは手札にあと{ $count }枚あります。
eights-sheds = 手札を{ $points }点分減らせます。
eights-passes-debt = 次の人は、2を持っていなければ{ $count }枚引くことになります。
eights-holds-up =
    { $two ->
        [yes] 次の人は、2を持っていなければ2枚引くことになります。
       *[no] 次の人を1回休みにできます。
    }
eights-spends-eight = 残り{ $count }枚の相手がいるので、50点分を手放します。
eights-turns-suit = 一番上が{ SUIT($suit) }になります。そのスートで見えていないカードは{ $count }枚です。
eights-keeps-two = 引く枚数がもっと増えたときのために、2を温存します。
eights-draws-for-more = 出せるカードをあとに残せて、8を引く可能性もあります。

eights-odds =
    { $event ->
       *[out] ラウンドに勝つ確率
        [their-draw] 次の人が引く確率
        [draw] 次の番で引くことになる確率
        [caught] 8を持ったまま終わる確率
        [their-out] 次の人が上がる確率
    }は、あなたの手で{ $yours }%、より良い手で{ $better }%です。
