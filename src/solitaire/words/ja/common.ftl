sentence = { $words }。
sentences = { SENTENCES($all) }
lines = { JOIN($all, with: "\u000A") }

card = { SUIT($suit) }の{ RANK($rank) }
    .suit = { SUIT($suit) }
    .rank = { RANK($rank) }
card-unseen = まだ見ていないカード
    .suit = 不明なスート
    .rank = 不明な数字
rank =
    { $rank ->
        [1] A
        [2] 2
        [3] 3
        [4] 4
        [5] 5
        [6] 6
        [7] 7
        [8] 8
        [9] 9
        [10] 10
        [11] J
        [12] Q
       *[13] K
    }
suit =
    { $suit ->
        [c] クラブ
        [d] ダイヤ
        [h] ハート
       *[s] スペード
    }
