simple-simon = 简单西蒙
simple-simon-rules = 四色
    .line = 全部明牌，没有牌堆
