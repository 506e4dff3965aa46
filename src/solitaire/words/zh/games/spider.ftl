spider = 蜘蛛纸牌

spider-rules =
    { $suits ->
       *[1] 单色
        [2] 双色
        [4] 四色
    }
spider-one-suit = 单色
    .line = 全是黑桃，顺子都能整体移动
spider-two-suits = 双色
    .line = 黑桃和红心，会互相挡路
spider-four-suits = 四色
    .line = 完整的两副牌，耗时又难赢
spider-other-suits = 这些牌要求花色数为{ $needed }，而不是{ $given }
