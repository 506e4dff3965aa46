not-a-move = { $text }は手として読めません。{ OR($examples) }のように書いてください
deck-of =
    { $count ->
        [52]
            { $suits ->
                [1] 52枚のカード（スペード各4枚）
               *[2] 52枚のカード（ハートとスペード各2枚）
            }
       *[104]
            { $suits ->
                [1] 104枚のカード（スペード各8枚）
                [2] 104枚のカード（ハートとスペード各4枚）
               *[4] 104枚のカード（各2枚）
            }
    }
already-there = カードはすでにそこにあります
pile-is-empty = そこにカードはありません
no-cards-here = 山札や捨て札にはカードを置けません
only-face-up = 動かせるのは表向きのカードだけです
choose-a-card = 動かすカードを選んでください
choose-a-place = { CARD($card) }の置き場所を選んでください
nowhere-to-go = { CARD($card) }を置ける場所はありません

column = { $number }列目
column-is-empty = その列は空です
only-a-run =
    { $build ->
       *[colours] まとめて動かせるのは、赤黒交互の連番だけです
        [suit] まとめて動かせるのは、同じスートの連番だけです
        [any] まとめて動かせるのは、連番だけです
        [nothing] 動かせるのは、列の一番手前のカードだけです
    }
column-takes =
    { $build ->
       *[colours]
            { $red ->
                [yes] { CARD($top) }に重ねられるのは赤の{ RANK($rank) }だけです
               *[no] { CARD($top) }に重ねられるのは黒の{ RANK($rank) }だけです
            }
        [suit] { CARD($top) }に重ねられるのは{ CARD($card) }だけです
        [any] { CARD($top) }に重ねられるのは{ RANK($rank) }だけです
    }
nothing-on-an-ace = Aには何も重ねられません
no-building = 列にはカードを置けません
empty-column-takes =
    { $fill ->
       *[kings] 空き列に置けるのはKだけです
        [nothing] 空き列には何も置けません
    }
no-room-for-run =
    今の空きで動かせるのは{ $room }枚までで、{ $count }枚は動かせません{ $cells ->
       *[yes] 。セルか列を空けてください
        [no] { "" }
    }
move-onto =
    { $more ->
        [0] { CARD($card) }を{ $number }列目の{ CARD($top) }へ
       *[other] { CARD($card) }とほか{ $more }枚を{ $number }列目の{ CARD($top) }へ
    }
move-to-empty-column =
    { $more ->
        [0] { CARD($card) }を空いている{ $number }列目へ
       *[other] { CARD($card) }とほか{ $more }枚を空いている{ $number }列目へ
    }
column-left-empty = { $number }列目が空きました。
turned-up = { $number }列目の{ CARD($card) }が開きました。

cell = セル{ $number }
cell-is-empty = そのセルは空です
cell-holds-one = セルに置けるのは1枚だけです
cell-holds = そのセルには{ CARD($card) }があります
already-in-a-cell = カードはすでにセルにあります
move-to-cell = { CARD($card) }をセル{ $number }へ
cells-free =
    { $count ->
        [0] セルはすべて埋まっています。
       *[other] 空きセルは{ $count }個です。
    }

foundation =
    { $second ->
        [yes] 2つ目の{ SUIT($suit) }の組札
       *[no] { SUIT($suit) }の組札
    }
foundation-starts = 組札は{ RANK($rank) }から始めます
home-one-at-a-time = 組札には1枚ずつ上げます
home-first = 先に{ CARD($card) }を組札に上げてください
home-stays = 組札に上げたカードは戻せません
only-top-of-foundation = 動かせるのは、組札の一番上のカードだけです
move-home = { CARD($card) }を組札へ

finished-runs = 完成した連番
runs-note = { $runs }組中{ $count }組
run-leaves-by-itself = 同じスートでKからAまでそろうと自動で場から外れ、戻せません
run-left = { SUIT($suit) }の連番が完成し、{ $number }列目から外れました。{ $runs }組中{ $count }組目です。

stock = 山札
stock-spent = 残りなし
stock-note =
    { $count ->
        [0] カードなし
       *[other] { $count }枚
    }{ $left ->
        [never] { "" }
        [none] 、めくり直し無制限
       *[other] 、めくり直し残り{ $left }回
    }
stock-is-empty = 山札は空です
stock-not-empty = 山札にまだカードがあります
nothing-to-draw = めくれるカードはもうありません
no-recycles = もうめくり直しはできません
move-draw = 山札をめくる
move-recycle = 捨て札を山札に戻す
drew =
    { $more ->
        [0] { CARD($card) }をめくりました。
       *[other] { CARD($card) }をめくりました。その下は{ CARD($under) }です。
    }
moved-to-waste = { CARD($card) }を捨て札に移しました。
recycled =
    { $left ->
        [none] 捨て札を山札に戻しました。
       *[other] 捨て札を山札に戻しました。めくり直しは残り{ $left }回です。
    }
stock-shows = 山札の一番上は{ CARD($card) }です。
stock-left-empty = 山札がなくなりました。
stuck-no-recycles =
    { $stock ->
        [0] 捨て札の一番上のカードは使えず、めくり直しも残っていません。
       *[other] これから出るカードはどれも使えず、めくり直しも残っていません。
    }
stuck-stock-spent = 山札がなくなり、捨て札の一番上のカードも使えません。
stuck-stock =
    { $draw ->
       *[1] 山札にも捨て札にも、使えるカードがありません。
        [3] 3枚ずつめくっても、使えるカードは出てきません。
    }
waste = 捨て札
waste-is-empty = 捨て札はありません
only-top-of-waste = 動かせるのは、捨て札の一番上のカードだけです
waste-shows = 捨て札の一番上は{ CARD($card) }です。

deals-note = 残り{ $count }回
fill-before-deal = 配る前に、空き列をすべて埋める必要があります
no-cards-to-stock = 山札にはカードを置けません
move-deal = 各列に1枚ずつ配る
move-deal-the-last = 最後の{ $count }枚を配る
dealt-cards = 1列目から順に、{ JOIN(CARD($cards), with: "、") }を配りました。
deals-left = あと{ $count }回配れます。
stuck-too-few = カードが足りずすべての列を埋められないため、山札を配れません。

reserve = 予備札
no-cards-to-reserve = 予備札にはカードを置けません
reserve-filled = 予備札の{ CARD($card) }が{ $number }列目に入りました。
reserve-shows =
    { $card ->
        [none] 予備札がなくなりました。
       *[other] 予備札の一番上は{ CARD($card) }です。
    }

place = { $row }段目の{ $along }枚目
    .covered = { $row }段目の{ $along }枚目、上にカードあり
    .opened = { $row }段目の{ $along }枚目、{ CARD($card) }の上が空きました。
place-is-empty = そこにカードはありません
card-is-covered = { CARD($card) }の上には{ JOIN(CARD($covers), with: "と") }があります

card-not-free = { CARD($card) }はまだ取れません
waste-takes = { CARD($top) }に重ねられるのは、数字が1つ違いのカードだけです
stuck-climbing = 取れるカードの中に、{ CARD($top) }と1つ違いのものがありません。
waste-keeps = 捨て札に出したカードは戻せません
move-to-waste = { CARD($card) }を捨て札へ

fan = { $number }番の扇
fan-shows =
    { $card ->
        [none] { $number }番の扇がなくなりました。
       *[other] { $number }番の扇の一番上は{ CARD($card) }です。
    }
only-top-of-fan = 動かせるのは、扇の一番上のカードだけです
only-to-the-hole = カードはブラックホールにしか動かせません
hole = ブラックホール
hole-keeps = ブラックホールからは何も取り出せません
move-to-hole = { CARD($card) }をブラックホールへ

option-draw = めくる枚数
    .choice =
        { $value ->
           *[1] 1枚
            [3] 3枚
        }
option-scoring = スコア方式
    .choice =
        { $value ->
            [none] なし
           *[standard] 標準
            [vegas] ベガス
        }
option-gaps = 空き列に置けるカード
    .choice =
        { $value ->
           *[any] すべて
            [kings] Kのみ
            [nothing] なし
        }
option-suits = スートの数
    .choice =
        { $value ->
           *[1] 1
            [2] 2
            [4] 4
        }

sign-run = 連鎖
sign-par = パー
sign-count = { $count }
run-scores = { $count }連鎖で{ $points }点です。
you-scored = スコアは{ $score }です。
against-par =
    { $way ->
        [under] スコアは{ $score }で、{ $strokes }アンダーです。
       *[level] スコアは{ $score }で、ちょうどパーです。
        [over] スコアは{ $score }で、{ $strokes }オーバーです。
    }
