golf = ゴルフ
golf-rules =
    { $wrap ->
       *[no] KとAはつながらない
        [yes] パットパット
    }
    .line =
        { $wrap ->
           *[no] 連鎖はKとAの間を越えられません
            [yes] KとAがつながるので、連鎖が長く続きます
        }
golf-wrap = KとA
    .choice =
        { $value ->
           *[no] つなげない
            [yes] つなげる
        }
