spiderette = 小蜘蛛纸牌
spiderette-rules =
    { $suits ->
        [1] 单色
        [2] 双色
       *[4] 四色
    }
    .line =
        { $suits ->
            [1] 全是黑桃，顺子都能整体移动
            [2] 黑桃和红心，会互相挡路
           *[4] 完整的一副牌，腾挪余地很小
        }
