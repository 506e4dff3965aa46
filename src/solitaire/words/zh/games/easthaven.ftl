easthaven = 东港接龙
easthaven-rules =
    { $gaps ->
       *[any] 空列不限牌
        [kings] 空列只放K
    }
    .line =
        { $gaps ->
           *[any] 牌堆每次给每列发一张牌
            [kings] 只有K能放入空列
        }
