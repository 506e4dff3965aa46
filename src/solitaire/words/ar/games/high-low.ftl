high-low = أكبر أم أصغر
    .line = رزمة واحدة، والآس هو الأكبر، ولا تراجع
high-low-rules = الآس هو الأكبر
high-low-deck = الرزمة
high-low-cards =
    { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
high-low-card-up = الورقة التي تخمّن عليها
high-low-gone = ما خرج من رتبة { RANK($rank, form: "the") }
high-low-count = { $streak }
high-low-in-a-row = على التوالي
high-low-button =
    { $call ->
        [lower] ▼ أصغر
       *[higher] ▲ أكبر
    }
high-low-won = خمّنت الرزمة كلها.
high-low-lost =
    { $higher ->
        [yes] { CARD($card) } أكبر من { CARD($last) }.
       *[no] { CARD($card) } أصغر من { CARD($last) }.
    }
high-low-call =
    { $call ->
        [lower] التخمين: أصغر
       *[higher] التخمين: أكبر
    }
high-low-turned =
    { $call ->
       *[right] { CARD($card) }. أصبت. التتابع { $streak }.
        [equal] { CARD($card) }. تعادل. التتابع { $streak }.
        [wrong] { CARD($card) }. أخطأت. التتابع { $streak }.
    }
high-low-odds = هذا آمن في { $safe } من { $left } ({ $percent }%): بين الأوراق المتبقية { $higher } أكبر، و{ $lower } أصغر، و{ $equal } من الرتبة نفسها.
high-low-not-a-call = { $move } ليس تخمينًا: اكتب { "\u2066" }higher{ "\u2069" } أو { "\u2066" }lower{ "\u2069" }
high-low-make-a-call = خمّن الورقة التالية: أكبر أم أصغر
high-low-over = انتهت الجولة
