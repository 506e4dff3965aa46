not-a-move = { $text }不是有效的走法：请写成{ OR($examples) }这样
deck-of =
    { $count ->
        [52]
            { $suits ->
                [1] 52张牌，每种黑桃各4张
               *[2] 52张牌，每种红心和黑桃各2张
            }
       *[104]
            { $suits ->
                [1] 104张牌，每种黑桃各8张
                [2] 104张牌，每种红心和黑桃各4张
               *[4] 104张牌，每种牌各2张
            }
    }
already-there = 这张牌已经在那里了
pile-is-empty = 那里没有牌
no-cards-here = 不能把牌放到牌堆或废牌堆
only-face-up = 只能移动正面朝上的牌
choose-a-card = 请选择要移动的牌
choose-a-place = 请选择把{ CARD($card) }放到哪里
nowhere-to-go = { CARD($card) }无处可放

column = 第{ $number }列
column-is-empty = 那一列是空的
only-a-run =
    { $build ->
       *[colours] 红黑交替、依次递减的牌才能一起移动
        [suit] 花色相同、依次递减的牌才能一起移动
        [any] 点数依次递减的牌才能一起移动
        [nothing] 每列只有最上层的一张牌能移动
    }
column-takes =
    { $build ->
       *[colours]
            { $red ->
                [yes] { CARD($top) }上只能接红色的{ RANK($rank) }
               *[no] { CARD($top) }上只能接黑色的{ RANK($rank) }
            }
        [suit] { CARD($top) }上只能接{ CARD($card) }
        [any] { CARD($top) }上只能接{ RANK($rank) }
    }
nothing-on-an-ace = A上不能接牌
no-building = 不能把牌放到列上
empty-column-takes =
    { $fill ->
       *[kings] 空列只能放K
        [nothing] 空列不能再放牌
    }
no-room-for-run =
    空位只够移动{ $room }张牌，移不了{ $count }张{ $cells ->
       *[yes] ：请先腾出一个空当或一列
        [no] { "" }
    }
move-onto =
    { $more ->
        [0] 把{ CARD($card) }接到第{ $number }列的{ CARD($top) }上
       *[other] 把{ CARD($card) }连同另外{ $more }张牌接到第{ $number }列的{ CARD($top) }上
    }
move-to-empty-column =
    { $more ->
        [0] 把{ CARD($card) }移到空着的第{ $number }列
       *[other] 把{ CARD($card) }连同另外{ $more }张牌移到空着的第{ $number }列
    }
column-left-empty = 第{ $number }列空了。
turned-up = 第{ $number }列翻开了{ CARD($card) }。

cell = 空当{ $number }
cell-is-empty = 那个空当里没有牌
cell-holds-one = 一个空当只能放一张牌
cell-holds = 那个空当里已经有{ CARD($card) }了
already-in-a-cell = 这张牌已经在空当里了
move-to-cell = 把{ CARD($card) }移到空当{ $number }
cells-free =
    { $count ->
        [0] 空当已满。
       *[other] 还有{ $count }个空当可用。
    }

foundation =
    { $second ->
        [yes] 第二个{ SUIT($suit) }收牌区
       *[no] { SUIT($suit) }收牌区
    }
foundation-starts = 收牌区要从该花色的{ RANK($rank) }开始
home-one-at-a-time = 牌只能一张一张放入收牌区
home-first = 要先让{ CARD($card) }归位
home-stays = 已归位的牌不能取回
only-top-of-foundation = 收牌区只有最上面的牌能移动
move-home = 把{ CARD($card) }移到收牌区

finished-runs = 已完成的顺子
runs-note = { $count }组，共{ $runs }组
run-leaves-by-itself = 从K到A的同花顺会自动收走，不再回来
run-left = 完成一组{ SUIT($suit) }顺子，已从第{ $number }列收走：第{ $count }组，共{ $runs }组。

stock = 牌堆
stock-spent = 已用完
stock-note =
    { $count ->
        [0] 没有牌
       *[other] { $count }张
    }{ $left ->
        [never] { "" }
        [none] ，可无限重翻
       *[other] ，还可重翻{ $left }次
    }
stock-is-empty = 牌堆已空
stock-not-empty = 牌堆里还有牌可翻
nothing-to-draw = 没有牌可翻了
no-recycles = 重翻次数已用完
move-draw = 从牌堆翻牌
move-recycle = 重翻废牌堆
drew =
    { $more ->
        [0] 翻出了{ CARD($card) }。
       *[other] 翻出了{ CARD($card) }，下面压着{ CARD($under) }。
    }
moved-to-waste = 已把{ CARD($card) }移到废牌堆。
recycled =
    { $left ->
        [none] 已重翻废牌堆。
       *[other] 已重翻废牌堆。还可重翻{ $left }次。
    }
stock-shows = 牌堆最上面是{ CARD($card) }。
stock-left-empty = 牌堆已空。
stuck-no-recycles =
    { $stock ->
        [0] 废牌堆最上面的牌用不上，重翻次数也用完了。
       *[other] 还能翻出的牌都用不上，重翻次数也用完了。
    }
stuck-stock-spent = 牌堆已用完，废牌堆最上面的牌也用不上。
stuck-stock =
    { $draw ->
       *[1] 牌堆和废牌堆里的牌都用不上。
        [3] 每次翻三张，翻不出能用的牌。
    }
waste = 废牌堆
waste-is-empty = 废牌堆是空的
only-top-of-waste = 废牌堆只有最上面的牌能移动
waste-shows = 废牌堆最上面是{ CARD($card) }。

deals-note = 还可发牌{ $count }次
fill-before-deal = 发牌前要先填上所有空列
no-cards-to-stock = 不能把牌放到牌堆
move-deal = 给每列发一张牌
move-deal-the-last = 发出最后{ $count }张牌
dealt-cards = 从第1列起依次发出：{ JOIN(CARD($cards), with: "、") }。
deals-left = 还可发牌{ $count }次。
stuck-too-few = 剩下的牌不够填满每一列，无法发牌。

reserve = 备用牌堆
no-cards-to-reserve = 不能把牌放到备用牌堆
reserve-filled = 备用牌堆的{ CARD($card) }补入第{ $number }列。
reserve-shows =
    { $card ->
        [none] 备用牌堆已空。
       *[other] 备用牌堆最上面是{ CARD($card) }。
    }

place = 第{ $row }行第{ $along }张
    .covered = 第{ $row }行第{ $along }张，被压住
    .opened = 露出了第{ $row }行第{ $along }张，{ CARD($card) }。
place-is-empty = 那个位置没有牌
card-is-covered = { CARD($card) }被{ CARD($covers) }压着

card-not-free = { CARD($card) }还被压着
waste-takes = { CARD($top) }上只能接大1点或小1点的牌
stuck-climbing = 露出的牌里没有与{ CARD($top) }点数相邻的。
waste-keeps = 废牌堆里的牌不能取回
move-to-waste = 把{ CARD($card) }移到废牌堆

fan = 牌扇{ $number }
fan-shows =
    { $card ->
        [none] 牌扇{ $number }已清空。
       *[other] 牌扇{ $number }最上面是{ CARD($card) }。
    }
only-top-of-fan = 牌扇只有最上面的牌能移动
only-to-the-hole = 牌只能放入黑洞
hole = 黑洞
hole-keeps = 进了黑洞的牌不能取回
move-to-hole = 把{ CARD($card) }放入黑洞

option-draw = 翻牌
    .choice =
        { $value ->
           *[1] 一张
            [3] 三张
        }
option-scoring = 计分
    .choice =
        { $value ->
            [none] 无
           *[standard] 标准
            [vegas] 维加斯
        }
option-gaps = 空列可放
    .choice =
        { $value ->
           *[any] 任意牌
            [kings] 仅限K
            [nothing] 不可放
        }
option-suits = 花色
    .choice =
        { $value ->
           *[1] 单色
            [2] 双色
            [4] 四色
        }

sign-run = 连消
sign-par = 标准杆
sign-count = { $count }
run-scores = 连消{ $count }张，得{ $points }分。
you-scored = 你得了{ $score }分。
against-par =
    { $way ->
        [under] 你的成绩是{ $score }杆，低于标准杆{ $strokes }杆。
       *[level] 你的成绩是{ $score }杆，平标准杆。
        [over] 你的成绩是{ $score }杆，高于标准杆{ $strokes }杆。
    }
