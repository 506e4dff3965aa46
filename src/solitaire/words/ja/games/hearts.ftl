hearts = ハーツ

hearts-rules =
    { $level ->
        [casual] 初級
       *[strong] 上級
        [expert] 達人
    }{ $goal ->
        [100] { "" }
       *[other] 、{ $goal }点まで
    }{ $jack ->
        [yes] 、ダイヤのJ
       *[other] { "" }
    }{ $queen ->
        [yes] 、Qでもブレイク
       *[other] { "" }
    }
hearts-rule-jack = ダイヤのJ
    .choice =
        { $value ->
           *[no] 通常
            [yes] −10点
        }
hearts-rule-queen = ブレイクするカード
    .choice =
        { $value ->
           *[no] ハート
            [yes] スペードのQも
        }

hearts-passed-to = { SEAT($seat) }に渡されたカード
hearts-played-by =
    { $led ->
        [yes] { SEAT($seat) }のリード
       *[no] { SEAT($seat) }が出したカード
    }
hearts-taken-by =
    { $last ->
        [yes] 前のトリック、{ SEAT($seat) }が獲得
       *[no] { SEAT($seat) }が獲得
    }
hearts-winning-card = トリックを取るカード
hearts-seat-points =
    { $how ->
        [over] 今回{ $points }点
        [gain] { $points }
       *[loss] +{ $points }
    }
hearts-button =
    { $way ->
       *[left] 左に渡す
        [across] 向かいに渡す
        [right] 右に渡す
    }
hearts-arrow =
    { $way ->
       *[left] ←
        [across] ↑
        [right] →
    }
hearts-choose-for = { SEAT($seat) }に渡す3枚を選んでください
hearts-last-trick-sign = 前のトリック
hearts-recalled =
    { $took ->
        [yes] { SEAT($seat) }が獲得
       *[no] { SEAT($seat) }
    }
hearts-suit-sign = ハート
hearts-suit-state =
    { $broken ->
        [yes] ブレイク済
       *[no] 未ブレイク
    }

hearts-to-pass =
    { $way ->
       *[left] 左隣の{ SEAT($seat) }に3枚渡します
        [across] 向かいの{ SEAT($seat) }に3枚渡します
        [right] 右隣の{ SEAT($seat) }に3枚渡します
    }
hearts-to-lead =
    { $first ->
        [yes] クラブの2でリードします
       *[no] あなたのリードです
    }
hearts-to-follow = { SUIT($suit) }を出してください
hearts-to-discard =
    { $first ->
        [yes] { SUIT($suit) }がないので、1枚捨てます
       *[no] { SUIT($suit) }がないので、何でも出せます
    }
hearts-passed-you = 印のカードは{ SEAT($seat) }から届きました。
hearts-hold-hand = 今回はカード交換がありません。

hearts-pass = { CARD($cards) }を渡す
hearts-you-pass = { CARD($cards) }を{ SEAT($to) }に渡しました。
hearts-passes = { SEAT($seat) }が{ SEAT($to) }に3枚渡しました。
hearts-you-receive = { CARD($cards) }を受け取りました。
hearts-leads = { SEAT($seat) }が{ CARD($card) }でリードしました。
hearts-now-broken = ハートがブレイクされました。
hearts-takes =
    { $points ->
        [0] { SEAT($seat) }がトリックを取りました。
       *[other] { SEAT($seat) }がトリックを取り、{ $points }点が付きました。
    }
hearts-moon = { SEAT($seat) }がシュート・ザ・ムーンを達成しました！ほかの全員に{ $points }点ずつ付きます。
hearts-jack-taken = ダイヤのJは{ SEAT($seat) }が取りました。
hearts-points-taken = 取った点：{ $shares }。

hearts-seat-card =
    { $spoken ->
        [yes] { SEAT($seat) }、{ CARD($card) }。
       *[no] { SEAT($seat) } { $card }
    }
hearts-trick = このトリック：{ SENTENCES($plays) }
hearts-last-trick = 前のトリック：{ SENTENCES($plays) }
hearts-no-lead = まだ誰もリードしていません
hearts-no-trick-yet = まだ誰もトリックを取っていません

hearts-follow = 同じスートでフォローする必要があります。{ SUIT($suit) }を出してください
hearts-no-points = 最初のトリックには、失点になるカードを出せません
hearts-not-broken = ハートはまだブレイクされていません。ほかのスートでリードしてください
hearts-two-must-lead = 最初はクラブの2でリードします
hearts-pass-three = 渡すカードを3枚選んでください
hearts-no-passing-now = 今はカード交換ではありません。1枚出してください
hearts-pick-three = カードを3枚選んで「渡す」を押してください
hearts-pick-a-card = 手札から1枚出してください
hearts-not-a-move =
    { $passing ->
        [yes] { $move }は手として読めません。2c+3d+Qsのようにカードを3枚書いてください
       *[no] { $move }は手として読めません。Qsのようにカードを1枚書いてください
    }

hearts-passes-for-moon = シュート・ザ・ムーンを狙える手札が残ります。
hearts-passes-queen =
    { $voids ->
        [0] スペードのQを手放せます。
       *[other] スペードのQを手放せます。{ JOIN(SUIT($suits), with: "と") }もなくなり、フォローせずに済みます。
    }
hearts-passes-high-spade =
    { $voids ->
        [0] Qを取らされかねないスペードを手放せます。
       *[other] Qを取らされかねないスペードを手放せます。{ JOIN(SUIT($suits), with: "と") }もなくなり、フォローせずに済みます。
    }
hearts-passes-suit =
    { $guards ->
        [0] { JOIN(SUIT($suits), with: "と") }がなくなり、フォローせずに済みます。
       *[other] { JOIN(SUIT($suits), with: "と") }がなくなり、フォローせずに済みます。Qはほかのスペード{ $guards }枚で守れます。
    }
hearts-passes-safest =
    { $guards ->
        [0] 最も失点しにくそうな手札が残ります。
       *[other] 最も失点しにくそうな手札が残り、Qはほかのスペード{ $guards }枚で守れます。
    }

hearts-only-card = 出せるカードはこれだけです。
hearts-all-taken = 点はすべて取られたので、どれを出しても同じです。
hearts-shoots = シュート・ザ・ムーンを狙う手です。ほかの誰も点を取っておらず、この手札ならすべて取れるかもしれません。
hearts-stops-moon = あえて点を取りにいきます。ここまでの点をすべて{ SEAT($seat) }が取っていて、シュート・ザ・ムーンのおそれがあります。
hearts-guards-moon = ここまでの点をすべて{ SEAT($seat) }が取っているので、シュート・ザ・ムーンに備えます。
hearts-takes-jack = ダイヤのJを取れます。
hearts-waits-for-jack = Jを取るために、{ CARD($card) }を温存します。

hearts-drives-out-queen = スペードのQをあぶり出すのに役立ち、Qを取らされる心配もありません。
hearts-leads-lowest = ほかの人の{ SUIT($suit) }はすべてこれより強いので、トリックを取らずに済みます。
hearts-leads-last = { SUIT($suit) }がなくなるので、次にリードされたら不要なカードを捨てられます。
hearts-leads-low = 十分に弱いので、おそらく誰かがこれより強いカードを出すことになります。
hearts-leads-early = 全員がフォローできそうなうちに、{ SUIT($suit) }を1枚使っておきます。
hearts-leads-cheapest = 今もこの先も、最も失点が少なそうなリードです。

hearts-throws-queen = スペードのQをほかの人に取らせます。
hearts-throws-high-spade = Qを取らされかねないスペードを捨てます。
hearts-throws-point = 1点をほかの人に取らせます。
hearts-throws-last = 最後の{ SUIT($suit) }を捨てます。
hearts-throws-winner = あとでトリックを取りかねないカードを捨てます。
hearts-throws-spare = なくても困らないカードを捨てます。

hearts-drops-queen = より強いスペードが出ているので、Qを押し付けられます。
hearts-ducks =
    { $highest ->
        [yes] トリックを取らずに済む中で、最も強いカードです。
       *[no] トリックを取らずに済みます。
    }
hearts-high-on-clean-trick = 点のないトリックで、強めのカードを使っておきます。
hearts-high-on-first-trick = 失点のカードを出せない最初のトリックで、強めのカードを使っておきます。
hearts-must-take = どのみちトリックを取ることになるので、なくても困らないこのカードを出します。
hearts-may-be-beaten = 最も弱いカードなので、ほかの人が上回る見込みが一番あります。
hearts-under-queen = スペードのQより弱いカードにとどめます。
hearts-pays-now =
    { $certain ->
        [yes] このトリックを取る代わりに、あとでもっと失点しかねないカードを手放します。
       *[no] このトリックを取る危険はありますが、あとでもっと失点しかねないカードを手放します。
    }
hearts-high-now = あとで失点しかねないカードを、今のうちに使っておきます。

hearts-odds =
    { $event ->
       *[trick] このトリックを取る確率
        [queen] スペードのQを取る確率
        [jack] ダイヤのJを取る確率
        [moon] シュート・ザ・ムーンの確率
        [their-moon] ほかの人がシュート・ザ・ムーンを達成する確率
        [clean] 無失点の確率
    }は、あなたの手で{ $yours }%、より良い手で{ $better }%です。
