is-safe = この上に重ねたいカードはもうないので、安全です。
turns-a-card = 伏せ札が1枚開きます。
gets-a-card-home = 組札にもう1枚上がります。
clears-a-card = 場のカードが1枚減ります。
finishes-a-run = KからAまでの連番が完成します。
plays-the-waste = 捨て札のカードを場に出せます。
plays-the-reserve = 予備札のカードを場に出せます。
frees-a-cell = セルが1つ空きます。
empties-a-column = 列が1つ空きます。
empties-for = { CARD($card) }を置くための列が空きます。
helps-to-empty = 列を空けるのに役立ちます。
uncovers = { CARD($card) }の上が空きます。
digs-for = { CARD($card) }を掘り出しにいく手です。
uncovers-a-place =
    { $digs ->
       *[no] { CARD($card) }の上が空きます。あとで{ CARD($other) }を重ねます。
        [yes] { CARD($card) }を掘り出しにいく手です。あとで{ CARD($other) }を重ねます。
    }
uncovers-for-home =
    { $digs ->
       *[no] { CARD($card) }の上が空きます。あとで組札に上げます。
        [yes] { CARD($card) }を掘り出しにいく手です。あとで組札に上げます。
    }
uncovers-to-build =
    { $digs ->
       *[no] { CARD($card) }の上が空きます。あとで{ CARD($onto) }に重ねます。
        [yes] { CARD($card) }を掘り出しにいく手です。あとで{ CARD($onto) }に重ねます。
    }
makes-a-place =
    { $cell ->
       *[no] { CARD($card) }の置き場所ができます。
        [yes] セルが1つ空き、{ CARD($card) }の置き場所もできます。
    }
lets-follow =
    { $cell ->
       *[no] 続けて{ CARD($card) }を組札に上げられます。
        [yes] セルが1つ空き、続けて{ CARD($card) }も組札に上げられます。
    }
towards-a-run = { $moves }手で連番を完成させるための一手です。
towards-a-turn = { $moves }手で{ $column }列目の伏せ札を開くための一手です。
towards-a-gap = { $moves }手で{ $column }列目を空けるための一手です。
towards-home = { $moves }手で{ CARD($card) }を組札に上げるための一手です。
prepares = このあとの手の準備になります。
first-step = 次のカードを掘り出す第一歩です。
all-that-is-left = 試せる手はこれだけです。
leads-to-a-play = この先に、使えるカードがあります。
shows-a-card = まだ見ていないカードが見られます。
shows-more = 山札の続きが見られます。手を選ぶ前に見ておく価値があります。
brings-up =
    { $recycled ->
        [yes] めくり直しを含めて
       *[no] { "" }
    }{ $draws ->
        [none] めくると
       *[other] { $draws }回めくると
    }、{ $card ->
        [none] 使えるカード
       *[other] { CARD($card) }
    }が出ます。
keep-to-build = { CARD($card) }は残しておきましょう。あとで{ CARD($other) }を重ねます。

deals-cards =
    { $left ->
        [1] 山札の最後のカードが場に出ます。
       *[other] 新しいカードが場に出ます。
    }
fills-for-deal = 空き列を埋めます。配る前に必要な手です。
completes-a-run = { SUIT($suit) }のKからAまでの連番が完成します。
makes-a-run = { SUIT($suit) }の連番が{ $count }枚になります。
frees-for-column = { CARD($card) }を動かせるようになります。あとで空き列に移します。
frees-for-card = { CARD($card) }を動かせるようになります。あとで{ CARD($onto) }に重ねます。
digs-for-hidden = { $column }列目の伏せ札に近づきます。
helps-to-empty-column = { $column }列目を空けるのに役立ちます。
arranges-for-deal =
    { $moves ->
        [1] 次に配るのに備えて、列を整えます。
       *[other] 次に配るのに備えて列を整える、{ $moves }手のうちの1手です。
    }
first-step-to-a-run = カードを掘り出すか、連番を完成させるための第一歩です。
longer-run = 同じスートの連番が長くなります。
must-deal = ほかに有効な手がないので、新しいカードを出します。
allows-a-deal = 列が埋まり、配れるようになります。

habit-early-deal = 配るのが早すぎる
    .tip = 配るとすべての列がふさがります。まず伏せ札をできるだけ開き、連番のスートをそろえましょう。
habit-column-given-away = 空き列を手放す
    .tip = 空き列は連番の整理に使い、埋めたままにするのは必要なときだけにしましょう。
habit-broken-run = 同じスートの連番を崩す
    .tip = 下のカードにそれ以上の価値がない限り、連番は崩さないようにしましょう。
habit-off-suit = 同じスートに重ねられるのに、別のスートに重ねる
    .tip = 同じスートを優先しましょう。スートが混ざると、まとめて動かせません。

habit-early-home = 中ほどの数字を組札に上げるのが早すぎる
    .tip = 小さいカードを重ねる可能性があるうちは、場に残しておきましょう。
habit-wasted-column = 空き列に置くカードを間違える
    .tip = 空き列を埋める前に、どのカードを移せば一番多く掘り出せるか考えましょう。
habit-emptied-column = 二度と使えないのに列を空ける
    .tip = 空いた列にはもう何も置けません。最後の1枚は、ほかのカードを重ねるために残しましょう。
habit-full-cells = 残り少ないセルを埋める
    .tip = 最後の2つのセルは、どうやって空け直すかを考えてから使いましょう。
habit-buried-card = 組札に上げられるカードをさらに深く埋める
    .tip = 組札に必要なカードは、その列に重ねる前に掘り出しましょう。
habit-wrong-card = 置ける2枚のうち、悪いほうを選ぶ
    .tip = 2枚とも置けるときは、より多く掘り出せるほうを動かしましょう。
habit-wrong-dig = 掘る列を間違える
    .tip = 空いている場所は、組札に上げられるカードが最も近い列に使いましょう。
habit-hasty-draw = 出すべきカードがあるのにめくる
    .tip = めくる前に場全体を見渡しましょう。同じ機会はもうないかもしれません。
habit-covered-columns = 配るのが早すぎる
    .tip = 配るとすべての列がふさがります。まず伏せ札をできるだけ開き、安全なカードを組札に上げましょう。

clears-the-table = 場のカードがすべてなくなります。
starts-a-run = { $count }枚の連鎖が始まります。
carries-on-the-run = 連鎖が続き、このあとさらに{ $count }枚出せます。
uncovers-to-climb =
    { $moves ->
        [1] 次に出す{ CARD($card) }の上が空きます。
       *[other] { $moves }手後に出す{ CARD($card) }の上が空きます。
    }
brings-up-a-place =
    { $draws ->
        [none] めくると、{ CARD($card) }を重ねられるカードが出ます。
       *[other] { $draws }回めくると、{ CARD($card) }を重ねられるカードが出ます。
    }
leads-to = { CARD($card) }につながります。
keep-for-later = { CARD($card) }は、あとの連鎖のために残しましょう。
habit-short-run = 長い連鎖があるのに、短いほうを選ぶ
    .tip = カードを出す前に、上りと下りの両方を最後までたどりましょう。
habit-spent-link = あとの連鎖に必要なカードを出す
    .tip = 数字ごとに枚数を数えましょう。隣の数字が残り少ないカードがあれば、その隣の数字は取っておきましょう。
