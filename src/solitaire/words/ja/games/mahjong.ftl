mahjong = 麻雀ソリティア

mahjong-layout = レイアウト
    .choice =
        { $value ->
           *[turtle] 亀
            [pagoda] 塔
            [fortress] 砦
        }
mahjong-rules =
    { $layout ->
       *[turtle] 亀
        [pagoda] 塔
        [fortress] 砦
    }
mahjong-turtle = 亀
    .line = 定番の形で、広い画面に最適です
mahjong-pagoda = 塔
    .line = 牌が大きく、縦向きのスマホに合います
mahjong-fortress = 砦
    .line = 4つのやぐらと本丸。横向きのスマホに収まる高さです

mahjong-stacked-twins = 同じ牌の最後の2枚を1つの山に残す
    .tip = 平らに置かれた牌より、積まれた牌を先に取りましょう。下に同じ牌があるかもしれません。
mahjong-wrong-two = 取れる3枚から選ぶ2枚を間違える
    .tip = 多くの牌をふさいでいる2枚を取り、邪魔にならない1枚を残しましょう。
mahjong-hasty-pair = 残りの2枚に必要なペアを取る
    .tip = 取っても得の少ないペアは、同じ牌の3枚目が取れるようになるまで待てます。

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
        [B1] 一索
        [B2] 二索
        [B3] 三索
        [B4] 四索
        [B5] 五索
        [B6] 六索
        [B7] 七索
        [B8] 八索
        [B9] 九索
        [C1] 一萬
        [C2] 二萬
        [C3] 三萬
        [C4] 四萬
        [C5] 五萬
        [C6] 六萬
        [C7] 七萬
        [C8] 八萬
        [C9] 九萬
        [EW] 風牌の東
        [SW] 風牌の南
        [WW] 風牌の西
        [NW] 風牌の北
        [RD] 三元牌のチュン
        [GD] 三元牌のハツ
        [WD] 三元牌のハク
        [F1] 花牌の梅
        [F2] 花牌の蘭
        [F3] 花牌の菊
        [F4] 花牌の蓮
        [S1] 季節牌の春
        [S2] 季節牌の夏
        [S3] 季節牌の秋
        [S4] 季節牌の冬
    }
mahjong-place = { $down }行{ $across }列
mahjong-twins = { $here }と{ $there }の{ $tile }
mahjong-two = { $here }の{ $tile }と{ $there }の{ $other }

mahjong-stack =
    { $free ->
        [yes]
            { $high ->
                [1] { $down }行{ $across }列
               *[other] { $down }行{ $across }列、{ $high }段
            }
       *[no]
            { $high ->
                [0] { $down }行{ $across }列
                [1] { $down }行{ $across }列、取れません
               *[other] { $down }行{ $across }列、{ $high }段、取れません
            }
    }
mahjong-removed = 取った牌
mahjong-tiles = 残り{ $count }枚
mahjong-pairs = 取れるペア{ $count }組
mahjong-shuffle-button = シャッフル

mahjong-pair = { $pair }を取る
mahjong-shuffle = 牌をシャッフルする
mahjong-paired =
    { $twins ->
        [yes] { $tile }のペアを取りました。
       *[no] { $tile }と{ $other }を取りました。
    }
mahjong-freed = { $tiles }が取れるようになりました。
mahjong-shuffled = { $tiles }枚の牌をシャッフルし、クリア可能になりました。取れるペアは{ $pairs }組です。
mahjong-dead-end =
    { $pairs ->
        [0] 取れる牌の中にペアがありません。
       *[other] どのペアを取っても、高すぎる山が残ります。
    }シャッフルすれば、残りをクリアできます。
mahjong-cleared-with = シャッフル{ $shuffles }回でクリアしました。

mahjong-tile-gone = その牌はもう取り除かれています
mahjong-tile-hidden = その牌はほかの牌の下にあります
mahjong-tile-covered = { $tile }は上に牌が載っています
mahjong-tile-blocked = { $tile }は左右をふさがれています
mahjong-needs =
    { $like ->
       *[twin] { $tile }には、同じ牌がもう1枚必要です
        [flower] { $tile }には、花牌がもう1枚必要です
        [season] { $tile }には、季節牌がもう1枚必要です
    }
mahjong-pick-a-match = { $tile }とペアにする牌を選んでください
mahjong-no-match = 取れる牌の中に、{ $tile }とペアになるものはありません
mahjong-removed-pile = ここには取ったペアが置かれます
mahjong-over = ゲームは終了しました
mahjong-no-dead-end = シャッフルできるのは手詰まりのときだけです。まだ取れるペアがあります
mahjong-beyond-shuffle = 1つの山に牌が集まりすぎていて、シャッフルしてもクリアできません

mahjong-not-a-move = { $move }は手として読めません。a4+o4のように山を2つ書くか、shuffleと書いてください
mahjong-no-stack =
    { $layout ->
       *[turtle] 「亀」に{ $stack }という山はありません
        [pagoda] 「塔」に{ $stack }という山はありません
        [fortress] 「砦」に{ $stack }という山はありません
    }
mahjong-empty-stack = { $stack }に牌は残っていません
mahjong-not-a-tile = { $tile }という牌はありません。牌はD1、EW、F4のように書きます
mahjong-set-size = 麻雀ソリティアに必要な牌は{ $given }枚ではなく{ $needed }枚です
mahjong-set-extra = 1セットに含まれる{ $tile }は、{ $given }枚ではなく{ $needed }枚です

mahjong-clears = 牌がすべてなくなります。
mahjong-is-safe =
    { $left ->
        [2] この種類の最後の2枚なので、安全です。
       *[4] この種類は4枚とも取れるので、安全です。
    }
mahjong-frees-none =
    { $uncovered ->
       *[0] 残りの牌が2枚減ります。
        [1] 隠れた牌が1枚現れます。
        [2] 隠れた牌が2枚現れます。
    }
mahjong-frees-one =
    { $uncovered ->
       *[0] { $tile }が取れるようになります。
        [1] 隠れた牌が1枚現れ、{ $tile }も取れるようになります。
        [2] 隠れた牌が2枚現れ、{ $tile }も取れるようになります。
    }
mahjong-frees-two =
    { $uncovered ->
       *[0] { $tile }と{ $other }が取れるようになります。
        [1] 隠れた牌が1枚現れ、{ $tile }と{ $other }も取れるようになります。
        [2] 隠れた牌が2枚現れ、{ $tile }と{ $other }も取れるようになります。
    }
mahjong-frees-twins =
    { $uncovered ->
       *[0] 同じ牌が2枚取れるようになります。
        [1] 隠れた牌が1枚現れ、ほかに同じ牌2枚が取れるようになります。
        [2] 隠れた牌が2枚現れ、ほかに同じ牌2枚が取れるようになります。
    }
mahjong-frees-many =
    { $uncovered ->
       *[0] { $count }枚の牌が取れるようになります。
        [1] 隠れた牌が1枚現れ、ほかに{ $count }枚が取れるようになります。
        [2] 隠れた牌が2枚現れ、ほかに{ $count }枚が取れるようになります。
    }

mahjong-frees-for-next = 次のペアに使う{ $tile }が取れるようになります。
mahjong-keep = { $here }の{ $tile }は、同じ種類の4枚目のために残しましょう。
mahjong-left-stacked = 同じ種類の残り2枚が、1つの山に残ってしまいました。
mahjong-win-pairs = クリアできる手順では、{ $pair }をペアにします。
mahjong-win-waits = クリアできる手順では、この2枚をそれぞれ、まだ取れなかった牌のために残します。
