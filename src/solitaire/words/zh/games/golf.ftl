golf = 高尔夫纸牌
golf-rules =
    { $wrap ->
       *[no] K与A不相邻
        [yes] 迷你高尔夫
    }
    .line =
        { $wrap ->
           *[no] 连消不能越过K或A
            [yes] K与A相邻，连消可以更长
        }
golf-wrap = K与A
    .choice =
        { $value ->
           *[no] 不相邻
            [yes] 相邻
        }
