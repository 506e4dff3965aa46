no-daily-deal = { $day }の配置には、クリア可能と確認できるものがありませんでした
hint-though-lost =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }。ただし、もうクリアはできません。
        [shuffle] { UNSTOPPED($reason) }。ただし、もうシャッフルなしではクリアできません。
    }
hint-though-unsure =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }。ただし、まだクリアできるかはソルバーにも判定できません。
        [shuffle] { UNSTOPPED($reason) }。ただし、シャッフルなしでまだクリアできるかはソルバーにも判定できません。
    }

review-lost-by =
    { $rescue ->
       *[none] { $number }手目の「{ $move }」で、クリアできなくなりました。
        [shuffle] { $number }手目の「{ $move }」で、シャッフルなしではクリアできなくなりました。
    }
review-instead =
    { $wins ->
       *[yes]
            { $draws ->
               *[no] 「{ $move }」ならクリア可能なままでした。
                [yes] 山札をめくり進めてから「{ $move }」なら、クリア可能なままでした。
            }
        [no]
            { $draws ->
               *[no] 「{ $move }」のほうが良い手でした。
                [yes] 山札をめくり進めてから「{ $move }」とするほうが良い手でした。
            }
    }
review-draw-instead = 急ぐ必要はありませんでした。先に山札をめくって、もっとカードを見ておくほうが得策でした。
review-habit = ミスの種類：{ $title }。{ $tip }
review-won = 一度も勝ち筋を逃さず、{ $moves }手でクリアしました。
review-won-anyway = { $moves }手でクリアしました。
review-taken-back =
    { $won ->
       *[yes] クリア不能になる手を戻して、クリアしました。
        [no] クリア不能になる手を戻したので、またクリアを狙えます。
    }
review-still-winnable = 致命的な手はありません。まだクリアできます。
review-never-winnable = このゲームは、どう進めてもクリアできませんでした。
review-unknown = このゲームがクリア可能だったか、ソルバーには判定できません。
review-lost-before = { $lost }手目の時点で、すでにクリア不能でした。それ以上はソルバーにも判定できません。
review-winnable-after =
    { $winnable ->
        [0] 開始時はクリア可能でした。
       *[other] { $winnable }手目のあとはクリア可能でした。
    }それ以上はソルバーにも判定できません。
review-between =
    { $winnable ->
        [0] 開始時はクリア可能でしたが、{ $lost }手目までにクリア不能になりました。
       *[other] { $winnable }手目のあとはクリア可能でしたが、{ $lost }手目までにクリア不能になりました。
    }それ以上はソルバーにも判定できません。
review-seen-all =
    { $piece ->
       *[card] カードはすべて見ていたので、不運ではなくミスです。
        [tile] 牌はすべて見ていたので、不運ではなくミスです。
        [peg] ペグはすべて見えていたので、不運ではなくミスです。
    }
review-could-see =
    { $piece ->
       *[card] 見えていたカードから判断すると、これはミスです。
        [tile] 見えていた牌から判断すると、これはミスです。
    }{ $odds }
review-odds = この手の勝率は{ $yours }%でしたが、{ $better }%になる手がありました。
review-bad-luck =
    { $piece ->
       *[card] 運が悪かったといえます。見えていたカードだけでは、クリアできる手が明らかに良いとはいえませんでした。
        [tile] 運が悪かったといえます。見えていた牌だけでは、クリアできる手が明らかに良いとはいえませんでした。
    }

moment-slip =
    { $undone ->
        [yes] { $number }手目（戻した手）
       *[no] { $number }手目
    }：{ $kind ->
        [unlucky] 不運でクリア不能に
       *[mistake]
            { $lost ->
                [yes] ミスでクリア不能に
               *[no] ミス
            }
    }
moment-find = { $number }手目：一番の好手
moment-beat = つい選びたくなる手では勝率{ $other }%のところ、この手で{ $yours }%になりました。
moment-kept-win =
    { $losers ->
        [1] つい選びたくなる手ではクリア不能になるところ、この手で勝ち筋を守りました。
       *[other] { $moves }通りのうち{ $losers }通りの手ではクリア不能になるところ、この手で勝ち筋を守りました。
    }
moment-would-leave = その手なら、勝率は{ $chance }%になるところでした。
moment-would-lose = その手なら、クリア不能になるところでした。
moment-luck =
    { $good ->
       *[yes] { $number }手目：幸運
        [no] { $number }手目：不運
    }
moment-swing = 勝率が{ $before }%から{ $after }%になりました。

level-offer =
    { $level ->
        [casual] 初級の相手と対戦
       *[strong] 上級の相手と対戦
        [expert] 達人と対戦
    }
level-why = 直近{ $matches }試合で{ $won }勝しています。

trend-too-few = { $games }回プレイすると、上達しているかどうかがここに表示されます。
trend-wins =
    { $way ->
        [up] 上達しています。直近{ $games }回の勝率は{ $now }%で、その前は{ $before }%でした。
        [down] やや不調です。直近{ $games }回の勝率は{ $now }%で、その前は{ $before }%でした。
        [faster] 上達しています。勝つまでが速くなりました。直近{ $games }回の勝率は{ $now }%で、その前は{ $before }%でした。
       *[steady] 運を考えると横ばいです。直近{ $games }回の勝率は{ $now }%で、その前は{ $before }%でした。
    }
trend-score =
    { $way ->
        [up] 上達しています
        [down] やや不調です
       *[steady] 運を考えると横ばいです
    }。直近{ $games }回の平均連続数は{ NUMBER($now, minimumFractionDigits: 1, maximumFractionDigits: 1) }で、その前は{ NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) }でした。
