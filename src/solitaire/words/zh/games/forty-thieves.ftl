forty-thieves = 四十大盗
forty-thieves-rules =
    { $lift ->
       *[card] 每次一张
        [run] 约瑟芬
    }
    .line =
        { $lift ->
           *[card] 两副牌，同花接牌，牌堆只翻一遍
            [run] 顺子不论多长都能一次移动
        }
forty-thieves-lift = 移动
    .choice =
        { $value ->
           *[card] 单张
            [run] 整个顺子
        }
