canfield = 坎菲尔德
canfield-rules =
    { $scoring ->
       *[none] 翻{ $draw }张
        [vegas] 维加斯，翻{ $draw }张
    }
    .line =
        { $scoring ->
           *[none]
                { $draw ->
                    [1] 每次翻一张，不限遍数
                   *[3] 每次翻三张，不限遍数
                }
            [vegas] 花$52，每张牌赢$5
        }
