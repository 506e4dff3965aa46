puzzle-about =
    { $kind ->
       *[easy] 簡単なパズル
        [medium] 普通のパズル
        [hard] 難しいパズル
        [again] 再挑戦
        [own] あなたのゲームから
    }
puzzle-task =
    { $own ->
       *[no] すぐ思いつく手ではクリアできません。クリアにつながる手を探しましょう。
        [yes] ここで間違えました。もっと良い手を探しましょう。
    }
puzzle-onward = いい手です。続けましょう。
puzzle-loses = その手ではクリアできません。{ $harm }
puzzle-worse = もっと良い手があります。{ $harm }
puzzle-lower-chance = この手の勝率は{ $yours }%ですが、{ $other }%になる手がありました。
puzzle-unlucky = 悪くない手ですが、伏せ札の並びに恵まれません。別の手を探しましょう。
puzzle-undecided = その手でクリアできるか、ソルバーには判定できません。別の手を探しましょう。
puzzle-moral =
    { $solved ->
       *[yes] 正解です！
        [no] これが答えです。
    }{ $own ->
       *[no] 落とし穴は「{ $move }」でした。
        [yes] あなたが選んだ手は「{ $move }」でした。
    }{ $harm }

puzzle-stock =
    { $count ->
        [0] 山札の中に、わかっているカードはありません。
       *[other] 捨て札と山札は、めくる順に{ JOIN($cards, with: "、") }です。
    }
puzzle-stock-card =
    { $comes ->
       *[yes] { CARD($card) }
        [no] { CARD($card) }（取れません）
    }

idea-last-cell = 最後のセルに置くカードを間違える
idea-column-not-regained = 使った空き列を取り戻せない
idea-stock-order = カードを取って山札の順番を崩す
idea-wrong-place = 2つある置き場所の選択を間違える
idea-covered-card = 先に動かすべきカードをふさぐ
