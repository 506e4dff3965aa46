scorpion = 蝎子纸牌
scorpion-rules =
    { $gaps ->
       *[kings] 空列只放K
        [any] 黄蜂
    }
    .line =
        { $gaps ->
           *[kings] 正面朝上的牌都能移动，但只能接同花
            [any] 空列可以放任意牌
        }
