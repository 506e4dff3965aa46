compare-same = ヒントと同じ手です。
compare-comes-anyway = 同じくらい良い手です。ヒントでも、まもなくこの手を選びます。
compare-wins-too = 同じくらい良い手です。まだクリアできます。
compare-alike = 見えている範囲では、どちらが良いともいえません。
compare-slower = この手でもクリアできますが、ヒントなら{ $moves }手少ない手数で同じ局面になります。
compare-safer =
    { $hint ->
       *[yes] この手でもクリアできますが、見えている範囲ではヒントのほうが安全です。勝率はヒントが{ $other }%、この手が{ $yours }%です。
        [no] この手でもクリアでき、見えている範囲ではより安全です。勝率はこの手が{ $yours }%、ヒントが{ $other }%です。
    }
compare-worse = 見えている範囲では、ヒントより悪い手です。勝率はこの手が{ $yours }%、ヒントが{ $other }%です。
compare-better = 見えている範囲では、ヒントより良い手です。勝率はこの手が{ $yours }%、ヒントが{ $other }%です。
compare-only-it-is-proved = この手ならクリアできます。ヒントの手については、ソルバーは判定できませんでした。
compare-loses =
    { $rescue ->
       *[none]
            { $sure ->
               *[yes] この手でクリア不能になります。
                [no] この手のあとはクリア不能です。その前からクリア不能だった可能性もあります。
            }
        [shuffle] この手のあとは、シャッフルなしではクリアできません。
    }
compare-already-lost =
    { $rescue ->
       *[none] どちらの手でもクリアできません。すでにクリア不能です。
        [shuffle] どちらの手でも、シャッフルなしではクリアできません。
    }
compare-unsure =
    { $wins ->
       *[yes] わかりません。ヒントならクリアできますが、この手についてはソルバーには判定できません。
        [no] わかりません。どちらの手も、クリアできるかソルバーには判定できません。
    }

compare-no-move =
    { $piece ->
       *[card] このカードは動かせません。{ $why }。
        [tile] { $why }。
        [peg] { $why }。
    }
needs-a-card =
    { $build ->
       *[colours]
            { $red ->
                [yes] 重ねる先に赤の{ RANK($rank) }が必要です
               *[no] 重ねる先に黒の{ RANK($rank) }が必要です
            }
        [suit] 重ねる先に{ CARD($card) }が必要です
        [any] 重ねる先に{ RANK($rank) }が必要です
    }
needs-a-gap =
    { $fills ->
       *[yes] 空き列が必要です
        [no] Kは組札にしか動かせません
    }

compare-nothing =
    { $piece ->
       *[card] 先に1手動かすか、カードを選んでください
        [tile] 先に1手動かすか、牌を選んでください
        [peg] 先に1手動かすか、ペグを選んでください
    }
compare-was-stuck = その局面には有効な手がなかったため、比べるヒントがありません
