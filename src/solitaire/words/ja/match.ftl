match-level = 対戦相手
    .choice =
        { $value ->
            [casual] 初級
           *[strong] 上級
            [expert] 達人
        }
match-length = 試合の長さ
    .choice = { $value }点
match-strong = 上級
    .line = コンピューターは見たカードを覚えています
match-casual = 初級
    .line = コンピューターは大まかなセオリーで戦います
match-expert = 達人
    .line = コンピューターはあなたの手を推理し、先を読み、得点も考えます

seat =
    { $seat ->
       *[you] あなた
        [west] 西
        [north] 北
        [east] 東
    }

match-hand = { SEAT($seat) }の手札
match-stock = 山札
match-discards = 捨て札
match-discards-title = 捨て札
match-latest-first = 新しい順
match-cards = { $count }枚
match-seat-total = { SEAT($seat) }：{ $total }
match-next-button = 次のラウンド
match-goal =
    { $lowest ->
        [yes] 誰かが{ $goal }点に達すると試合終了で、合計点が最も低い人の勝ちです。
       *[no] 誰かが{ $goal }点に達すると試合終了で、合計点が最も高い人の勝ちです。
    }
match-won = { $total }点で{ SEAT($seat) }が試合に勝ちました。

match-draw = 山札から引く
match-play = { CARD($card) }を出す
match-plays = { SEAT($seat) }が{ CARD($card) }を出しました。
match-next = 次のラウンドを始める
match-carries-on = 試合を続けます。
match-hand-begins = 第{ $number }ラウンドです。
match-your-turn = あなたの番です。
match-points = { SEAT($seat) }{ $points }点
match-totals = 合計：{ $totals }。

match-stays-alive = 試合に踏みとどまれる見込みが最も高い手です。
match-may-win = このラウンドで試合に勝てる見込みが最も高い手です。

hand-review-too-soon = 振り返りはラウンドが終わってからできます
hand-review-faultless = 明らかなミスはありませんでした。
hand-review-mistake = ミス：{ $move }
hand-review-cost = 平均で{ $points }点の損です。「{ $move }」のほうが良い手でした。
hand-review-luck =
    { $dealt ->
        [yes]
            { $good ->
               *[yes] 手札に恵まれた
                [no] 手札に恵まれなかった
            }
       *[no]
            { $good ->
               *[yes] 展開に恵まれた
                [no] 展開に恵まれなかった
            }
    }
hand-review-swing = 試合の勝率が{ $before }%から{ $after }%になりました。

match-over = 試合は終了しました
match-hand-over = このラウンドは終了しました。次に進んでください
match-hand-not-over = このラウンドはまだ終わっていません
match-no-such-seat = { $move }は手として読めません。その席に相手はいません
match-out-of-turn = { SEAT($seat) }の番です
match-not-held = { CARD($card) }は手札にありません
