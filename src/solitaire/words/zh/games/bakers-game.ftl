bakers-game = 贝克接龙
bakers-game-rules =
    { $gaps ->
       *[any] 空列不限牌
        [kings] 空列只放K
    }
    .line =
        { $gaps ->
           *[any] 同空当接龙，但要同花接牌
            [kings] 只有K能放入空列
        }
