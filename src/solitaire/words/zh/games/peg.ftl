peg = 孔明棋

peg-board = 棋盘
    .choice =
        { $value ->
           *[english] 英式
            [european] 欧式
            [triangle] 三角
        }
peg-rules =
    { $board ->
       *[english] 英式棋盘
        [european] 欧式棋盘
        [triangle] 三角棋盘
    }
peg-english = 英式
    .line = 33个孔排成十字。争取收在中心
peg-european = 欧式
    .line = 37个孔，难赢得多
peg-triangle = 三角
    .line = 15个孔，很快就能下完

peg-stranded-peg = 留下孤子
    .tip = 跳之前，先看看留下的棋子是否还有相邻的棋子。
peg-into-corner = 跳进角落
    .tip = 角上的棋子不能被跳过，还得靠另一枚棋子才能出来。
peg-outward-jump = 从中间往外跳
    .tip = 尽量往里跳：边上的棋子很难回来。
peg-edge-left-late = 边上还没清，就先走中间
    .tip = 趁附近还有棋子可跳，先清掉外围的棋子。

peg-hole =
    { $centre ->
        [yes] { $hole }，中心
       *[no] { $hole }
    }
peg-can-jump = { $hole }，可跳到{ OR($to) }
peg-tray = 棋盒
peg-taken = 已吃掉{ $taken }枚，还剩{ $left }枚

peg-jump = 从{ $hole }跳到{ $to }
peg-jumped = 从{ $hole }越过{ $over }跳到{ $to }。还剩{ $pegs }枚棋子。
peg-stuck = 还剩{ $pegs }枚棋子，都没法再跳。
peg-ends = 最后一枚棋子在{ $hole }。
peg-ends-in-centre = 最后一枚棋子正在中心：完美收官。
peg-ends-at-start = 最后一枚棋子在{ $hole }，正是开局时空着的那个孔。
peg-ends-at-side = 最后一枚棋子在{ $hole }。最后一步反方向跳，就能收在中心。

peg-not-a-move = { $move }不是有效的走法：请写成d2-d4这样
peg-no-hole = 这个棋盘没有{ $hole }孔
peg-diagonal = 棋子不能斜着跳
peg-not-a-jump = 棋子要沿直线跳过一枚棋子，落入紧挨其后的孔
peg-none-there = { $hole }上没有棋子
peg-hole-filled = { $hole }上已经有棋子了
peg-none-to-jump = { $hole }上没有棋子可跳过
peg-pick-a-peg = 请先选一枚棋子，再选要落入的孔
peg-pick-a-hole = 请为这枚棋子选一个孔
peg-in-tray = 棋盒里是已被吃掉的棋子
peg-nowhere-to-land = 这枚棋子没有空孔可落
peg-no-neighbour = 这枚棋子旁边没有棋子可跳过
peg-start-no-hole =
    { $board ->
       *[english] 英式棋盘没有{ $hole }孔：请列出有棋子的孔，如c3 d4
        [european] 欧式棋盘没有{ $hole }孔：请列出有棋子的孔，如c3 d4
        [triangle] 三角棋盘没有{ $hole }孔：请列出有棋子的孔，如c3 d4
    }
peg-start-twice = { $hole }孔列了两次
peg-start-size = 开局至少要有两枚棋子和一个空孔

peg-only-jump = 只有这一步可跳。
peg-leaves-fewest = 这样可以只剩{ $pegs }枚棋子，已是最少。
peg-out-of-corner = 这步能让一枚棋子跳出角落。
peg-keeps-together = 这步最能让棋子聚在一起，避开角落。

peg-wins =
    { $centre ->
        [yes]
            { $jumps ->
                [1] 这步就能收在中心获胜。
               *[other] 从这步起连跳{ $jumps }次，就能收在中心获胜。
            }
       *[no]
            { $jumps ->
                [1] 这步就能获胜。
               *[other] 从这步起连跳{ $jumps }次，就能获胜。
            }
    }
peg-begins-run = 从这步起，同一枚棋子能连跳{ $jumps }次。
peg-frees-corner = 这步能让一枚棋子跳出角落，留在角上就永远吃不掉它。
peg-joins-lone-peg = 这步能让{ $hole }的孤子有相邻的棋子。
peg-lines-up = 这步之后，这枚棋子还能再跳到{ $to }。
peg-sets-up-jump =
    { $there ->
        [yes] 这步之后，{ $hole }的棋子就能跳过这枚棋子。
       *[no] 这步是为了以后有棋子能从{ $hole }跳过这枚棋子。
    }
peg-clears-hole =
    { $there ->
        [yes] 这步能空出{ $to }，让{ $hole }的棋子落入。
       *[no] 这步能空出{ $to }，让以后从{ $hole }跳来的棋子落入。
    }
peg-needed-later = 这步先把棋子摆到位，从现在数起第{ $jumps }跳会用到它。
