bakers-dozen = 面包师十三列
bakers-dozen-rules = 十三列
    .line = 接牌不限花色。空列不能再放牌
