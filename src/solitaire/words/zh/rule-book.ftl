book-build =
    { $build ->
        [colours] 各列从大到小接牌，红黑交替。
        [suit] 各列从大到小接牌，花色要相同。
       *[any] 各列从大到小接牌，不限花色。
    }
book-wraps = K可以接在A上。
book-lift =
    { $lift ->
       *[card] 每次只能移动一张牌。
        [run] 顺子可以整个移动，也可以只移动末尾的一段。
        [suit] 花色相同、依次递减的牌才能一起移动。
        [group] 正面朝上的牌都能移动。压在它上面的牌不论是否有序，都会一起走。
    }
book-room =
    { $cells ->
        [yes] 为了省事，空位够用时顺子可以一次移过去：本来能移一张，每有一个可用的空当就多一张。
       *[no] 为了省事，只要空列够把顺子一张张挪过去，就可以一次移完。
    }
book-room-doubles = 除目标列外，每有一个空列，张数再翻一倍。
book-turns-up = 露出的暗牌会自动翻开。
book-fill =
    { $fill ->
       *[any] 空列可以放任意牌。
        [kings] 空列只能放K。
        [nothing] 空列不能再放牌。
    }

book-cells = 一个空当可以暂存任意一张牌，直到你把它移到列上或让它归位。
book-reserve = 备用牌堆最上面的牌可以使用，出现空列时它会自动补入。
book-reserve-gone = 备用牌堆用完后，空列可以放任意牌。
book-deals = 点按牌堆，从左起给每列发一张牌，牌不够时发完为止。
book-stock =
    { $draw ->
        [1] 点按牌堆，翻一张牌到废牌堆；废牌堆最上面的牌可以使用。
       *[other] 点按牌堆，翻{ $draw }张牌到废牌堆；废牌堆最上面的牌可以使用。
    }
book-recycles =
    { $count ->
        [none] 牌堆想翻几遍都可以。
        [0] 牌堆只能翻一遍。
        [1] 废牌堆可以重翻一次。
       *[other] 废牌堆可以重翻{ $count }次。
    }
book-foundations =
    { $wraps ->
        [yes] 收牌区按花色从小到大叠放，都从第一张归位牌的点数开始。K之后接A。
       *[no] 收牌区按花色从A到K叠放。
    }
book-take-back =
    { $allowed ->
        [yes] 已归位的牌可以取回，放到接得上的列。
       *[no] 已归位的牌不能取回。
    }
book-whole-suits = 从K到A的同花顺会自动收走。单张牌不能归位。

book-top-cards = 只有没被压住的牌才能打出。
book-peaks =
    { $hides ->
        [yes] 压在上面的两张都消去后，下面的牌就会翻开，可以打出。
       *[no] 压在上面的两张都消去后，下面的牌就可以打出。
    }
book-climbing =
    { $hole ->
       *[no] 比废牌堆最上面的牌大1点或小1点的牌可以放上去，不限花色。
        [yes] 比黑洞最上面的牌大1点或小1点的牌可以放进去，不限花色。
    }
book-corner =
    { $wraps ->
        [yes] K和A算相邻。
       *[no] K上只能接Q，A上只能接2。
    }
book-stock-climbing = 随时可以点按牌堆，翻一张新牌到废牌堆。牌堆只能翻一遍。
book-tap = 点按一张牌即可打出。

book-streaks = 连消的第一张得1分，第二张得2分，依此类推。翻牌会中断连消。每清除一座山峰加15分，最后一座加30分。
book-strokes = 杆数越少越好：各列每剩一张牌算一杆。如果全部清空，牌堆每剩一张牌就减一杆。标准杆为{ $par }杆。
book-moves-and-runs = 开局有500分。每走一步或发一次牌扣1分，每完成一组顺子得100分。
book-casino = 每局花费$52，每张归位的牌赚$5。钱是虚拟的。
