sentence = { $words }。
sentences = { SENTENCES($all) }
lines = { JOIN($all, with: "\u000A") }

# .suit and .rank let a run name its suit first, and only once: 红心5到7.
card = { SUIT($suit) }{ RANK($rank) }
    .suit = { SUIT($suit) }
    .rank = { RANK($rank) }
card-unseen = 一张没见过的牌
    .suit = { "" }
    .rank = 一张没见过的牌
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
        [c] 梅花
        [d] 方块
        [h] 红心
       *[s] 黑桃
    }
