high-low = ハイ＆ロー
    .line = トランプ1組で、Aが最強。手は戻せません
high-low-rules = Aが最強

high-low-deck = 山札
high-low-cards = { $count }枚
high-low-card-up = 基準のカード
high-low-gone = すでに出た{ RANK($rank) }
high-low-count = { $streak }
high-low-in-a-row = 連続
high-low-button =
    { $call ->
        [lower] ▼ ロー
       *[higher] ▲ ハイ
    }
high-low-won = 最後の1枚まで当て切りました。
high-low-lost =
    { $higher ->
        [yes] { CARD($card) }は{ CARD($last) }より高いカードでした。
       *[no] { CARD($card) }は{ CARD($last) }より低いカードでした。
    }

high-low-call =
    { $call ->
        [lower] ローと予想する
       *[higher] ハイと予想する
    }
high-low-turned =
    { $call ->
       *[right] { CARD($card) }。当たりです。{ $streak }連続。
        [equal] { CARD($card) }。同じ数字です。{ $streak }連続。
        [wrong] { CARD($card) }。はずれです。{ $streak }連続。
    }
high-low-odds = { $left }枚中{ $safe }枚（{ $percent }%）でセーフです。残りは、高いカードが{ $higher }枚、低いカードが{ $lower }枚、同じ数字が{ $equal }枚です。

high-low-not-a-call = { $move }は予想として読めません。higherかlowerと書いてください
high-low-make-a-call = 次のカードを「ハイ」か「ロー」で予想してください
high-low-over = ゲームは終了しました
