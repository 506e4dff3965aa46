peg = ペグソリティア

peg-board = 盤
    .choice =
        { $value ->
           *[english] 英国式
            [european] 欧州式
            [triangle] 三角形
        }
peg-rules =
    { $board ->
       *[english] 英国式の盤
        [european] 欧州式の盤
        [triangle] 三角形の盤
    }
peg-english = 英国式
    .line = 十字形の33穴。中央で終えることを目指します
peg-european = 欧州式
    .line = 37穴で、クリアはずっと難しくなります
peg-triangle = 三角形
    .line = 15穴で、手軽に遊べます

peg-stranded-peg = ペグを孤立させる
    .tip = ジャンプする前に、あとに残るペグの隣にまだペグがあるか確かめましょう。
peg-into-corner = 角にジャンプする
    .tip = 角のペグは跳び越せず、そこから出すには別のペグが必要です。
peg-outward-jump = 外側に向かってジャンプする
    .tip = できるだけ内側に跳びましょう。端のペグは、戻る方法が限られます。
peg-edge-left-late = 端を後回しにして中央を動かす
    .tip = 外側のペグは、近くに跳び越せるペグがあるうちに片付けましょう。

peg-hole =
    { $centre ->
        [yes] { $hole }、中央
       *[no] { $hole }
    }
peg-can-jump = { $hole }、ジャンプ先は{ OR($to) }
peg-tray = トレイ
peg-taken = 取ったペグ{ $taken }本、残り{ $left }本

peg-jump = { $hole }から{ $to }へジャンプ
peg-jumped = { $hole }から{ $over }を跳び越して{ $to }に移りました。残り{ $pegs }本です。
peg-stuck = ペグが{ $pegs }本残り、どれもジャンプできません。
peg-ends = 最後のペグは{ $hole }にあります。
peg-ends-in-centre = 最後のペグは中央にあります。完璧なクリアです。
peg-ends-at-start = 最後のペグは、最初に空いていた穴と同じ{ $hole }にあります。
peg-ends-at-side = 最後のペグは{ $hole }にあります。最後のジャンプを逆向きにすれば、中央で終わります。

peg-not-a-move = { $move }は手として読めません。d2-d4のように書いてください
peg-no-hole = この盤に{ $hole }という穴はありません
peg-diagonal = ペグは斜めにはジャンプできません
peg-not-a-jump = ペグは、1本をまっすぐ跳び越してすぐ先の穴に入ります
peg-none-there = { $hole }にペグはありません
peg-hole-filled = { $hole }にはすでにペグがあります
peg-none-to-jump = { $hole }に跳び越すペグがありません
peg-pick-a-peg = 先にペグを選び、次に穴を選んでください
peg-pick-a-hole = そのペグが入る穴を選んでください
peg-in-tray = トレイにあるのは、取り除いたペグです
peg-nowhere-to-land = そのペグには、着地できる空いた穴がありません
peg-no-neighbour = そのペグの隣には、跳び越せるペグがありません
peg-start-no-hole =
    { $board ->
       *[english] 英国式
        [european] 欧州式
        [triangle] 三角形
    }の盤に{ $hole }という穴はありません。c3 d4のように、ペグのある穴を並べてください
peg-start-twice = 穴{ $hole }が2回指定されています
peg-start-size = 開始時には、2本以上のペグと空いた穴が必要です

peg-only-jump = できるジャンプはこれだけです。
peg-leaves-fewest = 残りを最少の{ $pegs }本にできます。
peg-out-of-corner = ペグを角から出せます。
peg-keeps-together = ペグをまとめ、角から遠ざけるのに最も役立つ手です。

peg-wins =
    { $centre ->
        [yes]
            { $jumps ->
                [1] 中央でクリアできます。
               *[other] ここから{ $jumps }回続けてジャンプすると、中央でクリアできます。
            }
       *[no]
            { $jumps ->
                [1] これでクリアです。
               *[other] ここから{ $jumps }回続けてジャンプすると、クリアできます。
            }
    }
peg-begins-run = ここから同じペグで{ $jumps }回続けてジャンプできます。
peg-frees-corner = 角にある限り跳び越せないペグを、角から出せます。
peg-joins-lone-peg = 孤立している{ $hole }のペグの隣に、ペグが来ます。
peg-lines-up = 続けて{ $to }へジャンプできる位置に入ります。
peg-sets-up-jump =
    { $there ->
        [yes] { $hole }のペグで跳び越せる位置に入ります。
       *[no] あとで{ $hole }に来るペグで跳び越せる位置に入ります。
    }
peg-clears-hole =
    { $there ->
        [yes] { $hole }のペグが着地できるように、{ $to }を空けます。
       *[no] あとで{ $hole }に来るペグが着地できるように、{ $to }を空けます。
    }
peg-needed-later = { $jumps }手先で必要になる位置にペグを移します。
