klondike = クロンダイク

klondike-recycles = めくり直し
    .choice =
        { $value ->
            [none] 無制限
           *[other] { $value }
        }
klondike-rules =
    { $scoring ->
        [vegas] ベガス、{ $draw }枚めくり
       *[other] { $draw }枚めくり
    }{ $recycles ->
        [usual] { "" }
        [none] 、めくり直し無制限
        [0] 、1周のみ
       *[other] 、めくり直し{ $recycles }回
    }{ $scoring ->
        [none] 、スコアなし
       *[other] { "" }
    }
klondike-draw-1 = 1枚めくり
    .line = 1枚ずつ、何周でもめくれます
klondike-three-recycles = 1枚めくり、めくり直し3回
    .line = 山札は4周までです
klondike-draw-3 = 3枚めくり
    .line = 3枚ずつ、何周でもめくれます
klondike-vegas-1 = ベガス、1枚めくり
    .line = $52を払い、1枚につき$5獲得。山札は1周です
klondike-vegas-3 = ベガス、3枚めくり
    .line = $52を払い、1枚につき$5獲得。山札は3周です

klondike-frees = 列が1つ空きます。
klondike-frees-for =
    { $king ->
        [none] Kを置くための列が空きます。
       *[other] { CARD($king) }を置くための列が空きます。
    }
klondike-towards-turn = 伏せ札を開くための一手です。
klondike-towards-waste = 捨て札のカードを出すための一手です。
klondike-more-home = 組札のカードが増えます。
klondike-shifts-stock = 捨て札から出すことで、次の周で出るカードが変わります。
klondike-brings-back = { CARD($card) }を場に戻します。あとで{ CARD($other) }を重ねます。
klondike-keeps = { CARD($card) }を場に残せます。あとで{ CARD($other) }を重ねます。
klondike-uncovers-to-play = { CARD($card) }の上が空きます。あとで使うカードです。

klondike-early-home = 中ほどの数字を組札に上げるのが早すぎる
    .tip = 組札のカードは、場に戻して小さいカードの置き場所にできます。
klondike-wrong-king = 空き列に置くKを間違える
    .tip = 伏せ札が開くKか、見えているQに合うKを待ちましょう。
klondike-wasted-recycle = めくり直しを無駄にする
    .tip = 周回に制限があるときは、できる手をすべて済ませてから山札を進めましょう。
klondike-overlooked-waste = 捨て札のカードを見落とす
    .tip = めくる前に捨て札を見ましょう。そのカードはもう巡ってこないかもしれません。
klondike-shallow-pile = 深い列を後回しにして、浅い列を開く
    .tip = 伏せ札が開く手が2つあるときは、伏せ札の多い列から始めましょう。
klondike-needless-card = 得のない捨て札を出す
    .tip = 役に立つまでは捨て札に残しましょう。ほかのカードに必要な場所をふさぐことがあります。
klondike-idle-run = 伏せ札を開かずに、意味なく連番を動かす
    .tip = 置き場所がふさがる前に、まず伏せ札を開きましょう。
