picker-search = ゲームを検索
picker-favourites = お気に入り
picker-recent = 最近のゲーム
picker-favourite = お気に入り：{ $title }
picker-under-way = プレイ中
picker-also-called = 別名：{ $name }
picker-has-way = 「{ $name }」でも遊べます
picker-found =
    { $count ->
        [0] 該当するゲームはありません。
       *[other] { $count }件のゲーム
    }
picker-facts =
    { $minutes }分・{ $by ->
        [luck] ほぼ運
        [skill] ほぼ実力
       *[both] 運と実力
    }

family-klondike = クロンダイクの仲間
    .keywords = ソリティア ソリテア ペイシェンス トランプ カード 一人遊び solitaire patience cards
family-freecell = フリーセルと全札公開のゲーム
    .keywords = ソリティア ソリテア ペイシェンス トランプ カード 一人遊び solitaire patience cards
family-spider = スパイダーの仲間
    .keywords = ソリティア ソリテア ペイシェンス トランプ カード 一人遊び solitaire patience cards
family-climbing = ペアと連鎖
    .keywords = ソリティア ソリテア ペイシェンス トランプ カード 一人遊び solitaire patience cards
family-puzzles = パズルと暇つぶし
    .keywords = ソリティア ソリテア 一人遊び solitaire
family-matches = コンピューターと対戦
    .keywords = 対戦 相手 CPU トランプ カード cards

about-klondike = 7列の定番ソリティア
    .names = ソリティア, ソリテア, ペイシェンス, クラシックソリティア, Klondike, Solitaire, Patience
about-yukon = 山札なし。どのカードもまとめて動かせる
    .names = Yukon
about-russian = 同じスートで重ねる、ずっと難しいユーコン
    .names = Russian Solitaire
about-canfield = 13枚の予備札を掘り出す
    .names = デーモン, Canfield, Demon
about-easthaven = 各列に1枚ずつ配るクロンダイク
    .names = イーストヘブン, Easthaven
about-forty-thieves = トランプ2組、山札は1周だけ
    .names = 四十人の盗賊, フォーティーシーブス, セントヘレナのナポレオン, Forty Thieves, 40 Thieves
about-freecell = セルは4個、カードはすべて表向き
    .names = FreeCell
about-bakers-game = 同じスートで重ねるフリーセル
    .names = ベイカーズゲーム, Baker's Game
about-eight-off = 同じスートで重ねる。セルは8個
    .names = 8オフ, Eight Off
about-seahaven-towers = 10列で、空き列にはKだけ
    .names = シーヘブンタワー, シーヘイブンタワーズ, Seahaven Towers
about-beleaguered-castle = 左右に広がる列。セルの助けはなし
    .names = ビリーガードキャッスル, Beleaguered Castle
about-bakers-dozen = 空けたら二度と使えない13列
    .names = パン屋の1ダース, ベイカーズダズン, Baker's Dozen
about-spider = トランプ2組で8組の連番をそろえる
    .names = スパイダーソリティア, スパイダソリティア, Spider
about-spiderette = トランプ1組のスパイダー
    .names = スパイダーレット, Spiderette
about-scorpion = まとめて動かして、4つのスートを解きほぐす
    .names = サソリ, Scorpion
about-simple-simon = カードがすべて表向きのスパイダー
    .names = Simple Simon
about-tripeaks = 1つ違いの数字をつないで3つの山を崩す
    .names = トライピーク, トリピークス, スリーピークス, TriPeaks
about-pyramid = 合計13のペアを取る
    .names = ピラミッドソリティア, Pyramid
about-golf = 7列を取り切ってアンダーパーを狙う
    .names = ゴルフソリティア, Golf
about-black-hole = 17の扇を、途切れない連鎖で取り切る
    .names = Black Hole
about-mahjong = 同じ牌を2枚ずつ取る
    .names = 上海, マージャンソリティア, 麻雀パズル, Mahjong, Shanghai
about-peg = ペグを跳び越して最後の1本にする
    .names = ペグゲーム, ビー玉ソリティア, Peg Solitaire
about-high-low = 次のカードが高いか低いかを当てる
    .names = ハイアンドロー, ハイロー, High or Low
about-hearts = スペードのQとハートを避ける
    .names = ブラックレディ, Hearts
about-gin-rummy = セットとランを作ってノックする
    .names = Gin Rummy
about-crazy-eights = 手札を出し切る。8はワイルド
    .names = クレイジー8, エイト, Crazy Eights
