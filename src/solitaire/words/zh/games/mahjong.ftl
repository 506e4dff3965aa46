mahjong = 麻将接龙

mahjong-layout = 牌阵
    .choice =
        { $value ->
           *[turtle] 乌龟
            [pagoda] 宝塔
            [fortress] 堡垒
        }
mahjong-rules =
    { $layout ->
       *[turtle] 乌龟
        [pagoda] 宝塔
        [fortress] 堡垒
    }
mahjong-turtle = 乌龟
    .line = 经典牌阵，适合宽屏
mahjong-pagoda = 宝塔
    .line = 牌面大，适合手机竖屏
mahjong-fortress = 堡垒
    .line = 四座角楼加一座主楼，手机横屏也放得下

mahjong-stacked-twins = 同种的最后两张留在了同一摞
    .tip = 先取叠起的牌，再取平铺的牌：相同的牌可能就在它下面。
mahjong-wrong-two = 三张都可取，却消错了一对
    .tip = 取挡牌最多的两张，留下不挡路的那张。
mahjong-hasty-pair = 消去了另外两张还需要的一对
    .tip = 解锁不了几张牌的对子，可以等第三张同种的牌可取时再说。

mahjong-tile =
    { $tile ->
       *[D1] 一筒
        [D2] 二筒
        [D3] 三筒
        [D4] 四筒
        [D5] 五筒
        [D6] 六筒
        [D7] 七筒
        [D8] 八筒
        [D9] 九筒
        [B1] 一条
        [B2] 二条
        [B3] 三条
        [B4] 四条
        [B5] 五条
        [B6] 六条
        [B7] 七条
        [B8] 八条
        [B9] 九条
        [C1] 一万
        [C2] 二万
        [C3] 三万
        [C4] 四万
        [C5] 五万
        [C6] 六万
        [C7] 七万
        [C8] 八万
        [C9] 九万
        [EW] 东风
        [SW] 南风
        [WW] 西风
        [NW] 北风
        [RD] 红中
        [GD] 发财
        [WD] 白板
        [F1] 梅花
        [F2] 兰花
        [F3] 菊花
        [F4] 荷花
        [S1] “春”
        [S2] “夏”
        [S3] “秋”
        [S4] “冬”
    }
mahjong-place = 第{ $down }行第{ $across }列
mahjong-twins = { $here }和{ $there }的两张{ $tile }
mahjong-two = { $here }的{ $tile }和{ $there }的{ $other }

mahjong-stack =
    { $free ->
        [yes]
            { $high ->
                [1] 第{ $down }行第{ $across }列
               *[other] 第{ $down }行第{ $across }列，高{ $high }层
            }
       *[no]
            { $high ->
                [0] 第{ $down }行第{ $across }列
                [1] 第{ $down }行第{ $across }列，被挡住
               *[other] 第{ $down }行第{ $across }列，高{ $high }层，被挡住
            }
    }
mahjong-removed = 已消去
mahjong-tiles = { $count }张牌
mahjong-pairs = { $count }对可消
mahjong-shuffle-button = 洗牌

mahjong-pair = 消去{ $pair }
mahjong-shuffle = 洗牌
mahjong-paired =
    { $twins ->
        [yes] 已消去一对{ $tile }。
       *[no] 已消去{ $tile }和{ $other }。
    }
mahjong-freed = 解锁了{ $tiles }。
mahjong-shuffled = 已重洗{ $tiles }张牌，现在可以全部消完了。有{ $pairs }对可消。
mahjong-dead-end =
    { $pairs ->
        [0] 可取的牌里没有能配对的。
       *[other] 不管消哪一对，都会剩下过高的一摞。
    }洗牌后就能消完剩下的牌。
mahjong-cleared-with = 已全部消完，洗牌{ $shuffles }次。

mahjong-tile-gone = 那张牌已经消去了
mahjong-tile-hidden = 那张牌压在别的牌下面
mahjong-tile-covered = 这张{ $tile }上面压着牌
mahjong-tile-blocked = 这张{ $tile }左右都被挡住了
mahjong-needs =
    { $like ->
       *[twin] { $tile }要与另一张{ $tile }配对
        [flower] { $tile }要与另一张花牌配对
        [season] { $tile }要与另一张季节牌配对
    }
mahjong-pick-a-match = 请选择与{ $tile }配对的牌
mahjong-no-match = 可取的牌里没有能与{ $tile }配对的
mahjong-removed-pile = 消去的对子会放到这里
mahjong-over = 游戏已结束
mahjong-no-dead-end = 无路可走时才能洗牌，现在还有对子可消
mahjong-beyond-shuffle = 同一摞里的牌太多，怎么洗牌都没用

mahjong-not-a-move = { $move }不是有效的走法：请写两摞牌的位置（如a4+o4）或shuffle
mahjong-no-stack =
    { $layout ->
       *[turtle] 乌龟牌阵没有{ $stack }这一摞
        [pagoda] 宝塔牌阵没有{ $stack }这一摞
        [fortress] 堡垒牌阵没有{ $stack }这一摞
    }
mahjong-empty-stack = { $stack }处已经没有牌了
mahjong-not-a-tile = 没有{ $tile }这张牌：请写成D1、EW或F4这样
mahjong-set-size = 麻将接龙需要{ $needed }张牌，而不是{ $given }张
mahjong-set-extra = 一副牌里应有{ $needed }张{ $tile }，而不是{ $given }张

mahjong-clears = 这步能清空牌桌。
mahjong-is-safe =
    { $left ->
        [2] 这步很安全，这种牌只剩这两张了。
       *[4] 这步很安全，这种牌四张都可取。
    }
mahjong-frees-none =
    { $uncovered ->
       *[0] 这步能让待消的牌少两张。
        [1] 这步能露出一张牌。
        [2] 这步能露出两张牌。
    }
mahjong-frees-one =
    { $uncovered ->
       *[0] 这步能解锁{ $tile }。
        [1] 这步能露出一张牌，并解锁{ $tile }。
        [2] 这步能露出两张牌，并解锁{ $tile }。
    }
mahjong-frees-two =
    { $uncovered ->
       *[0] 这步能解锁{ $tile }和{ $other }。
        [1] 这步能露出一张牌，并解锁{ $tile }和{ $other }。
        [2] 这步能露出两张牌，并解锁{ $tile }和{ $other }。
    }
mahjong-frees-twins =
    { $uncovered ->
       *[0] 这步能解锁两张同种的牌。
        [1] 这步能露出一张牌，并解锁两张同种的牌。
        [2] 这步能露出两张牌，并解锁两张同种的牌。
    }
mahjong-frees-many =
    { $uncovered ->
       *[0] 这步能解锁{ $count }张牌。
        [1] 这步能露出一张牌，并解锁{ $count }张牌。
        [2] 这步能露出两张牌，并解锁{ $count }张牌。
    }

mahjong-frees-for-next = 这步能解锁{ $tile }，用来配下一对。
mahjong-keep = 留着{ $here }的{ $tile }，等同种的第四张。
mahjong-left-stacked = 它让同种的另外两张留在了同一摞。
mahjong-win-pairs = 能赢的走法是把{ $pair }配成一对。
mahjong-win-waits = 能赢的走法是把这两张都留着，各配一张当时还不可取的牌。
