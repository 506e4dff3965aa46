pyramid = ピラミッド
    .line = 合計13のペアを取ります。めくり直しは2回です
pyramid-rules = めくり直し2回

pyramid-discard = 取ったカード
pyramid-discard-place = ここには取ったKとペアが置かれます
pyramid-removed-already = { CARD($card) }はもう取り除かれています
pyramid-only-tops = 山札と捨て札で使えるのは、一番上のカードだけです
pyramid-choose-partner = { CARD($card) }とペアにするカードを選んでください
pyramid-needs =
    { $rank ->
        [0] Kは1枚だけで取ります
       *[other] { CARD($card) }で13を作るには{ RANK($rank) }が必要です
    }
pyramid-remove = { JOIN(CARD($cards), with: "と") }を取る
pyramid-removed = { JOIN(CARD($cards), with: "と") }を取りました。
pyramid-waste-shows =
    { $card ->
        [none] 捨て札はありません。
       *[other] 捨て札の一番上は{ CARD($card) }です。
    }
pyramid-stuck = ピラミッドの取れるカードとペアになるカードが、山札にも捨て札にもありません。
pyramid-stuck-buried = 必要なカードは捨て札に埋もれていて、めくり直しも残っていません。

pyramid-clears = ピラミッドがすべてなくなります。
pyramid-helps-uncover = { CARD($card) }の上のカードが、残り1枚になります。
pyramid-king-is-safe = Kを必要とするカードはないので、安全です。
pyramid-thins = 山札と捨て札の枚数を減らせます。
pyramid-leads-to-pair = ペアにつながります。
pyramid-leads-to-buried = 捨て札に埋もれているカードにつながります。
pyramid-digs-out = { CARD($partner) }の相手として必要になる{ CARD($card) }を掘り出します。
pyramid-brings-up =
    { $recycled ->
        [yes] めくり直しを含めて
       *[no] { "" }
    }{ $draws ->
        [none] めくると
       *[other] { $draws }回めくると
    }、{ $what ->
       *[cards]
            { $waiting ->
                [none] { JOIN(CARD($cards), with: "と") }
               *[other] { CARD($waiting) }の相手になる{ JOIN(CARD($cards), with: "と") }
            }
        [unseen]
            { $waiting ->
                [none] 取れるカード
               *[other] { CARD($waiting) }の相手
            }
    }が出ます。
pyramid-leave = { JOIN(CARD($cards), with: "と") }は残しましょう。取ると{ CARD($stranded) }の相手が足りなくなります。
pyramid-keep = { CARD($card) }は残しましょう。あとで{ CARD($partner) }とペアにします。

pyramid-needless-pair = ピラミッドに必要なカードを、山札と捨て札のペアで使う
    .tip = なくす必要があるのはピラミッドだけです。そのために必要なカードは残しましょう。
pyramid-spent-spare = ピラミッドに相手がいるのに、山札や捨て札を使う
    .tip = 山札や捨て札を使う前に、ピラミッドの2枚でペアを作りましょう。
pyramid-wrong-twin = 同じ数字の2枚のうち、悪いほうを選ぶ
    .tip = 同じ数字やペアになる数字のカードを、より多くふさいでいるほうを取りましょう。
pyramid-stranded-card = 埋もれたカードの相手を取ってしまう
    .tip = 残っている相手を数えましょう。上下に重なる位置のカードとはペアにできません。
pyramid-overlooked-pair = ペアを見落とす
    .tip = めくる前に山札と捨て札を見ましょう。そのカードはもう巡ってこないかもしれません。
