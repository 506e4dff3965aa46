match-level = مستوى الخصوم
    .choice =
        { $value ->
            [casual] عادي
           *[strong] قوي
            [expert] خبير
        }
match-length = طول المباراة
    .choice = حتى { $value }
match-strong = قوي
    .line = يعدّ الكمبيوتر الأوراق التي رآها
match-casual = عادي
    .line = يلعب الكمبيوتر بقواعد عامة بسيطة
match-expert = خبير
    .line = يقرأ الكمبيوتر لعبك، ويخطط مسبقًا، ويراعي النتيجة
seat =
    { $seat ->
       *[you] أنت
        [west] الغرب
        [north] الشمال
        [east] الشرق
    }
    .to =
        { $seat ->
            [you] إليك
           *[other] إلى { SEAT($seat) }
        }
match-hand =
    { $seat ->
        [you] يدك
       *[other] يد { SEAT($seat) }
    }
match-stock = المخزون
match-discards = كومة الرمي
match-discards-title = كومة الرمي
match-latest-first = الأحدث أولًا
match-cards =
    { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
match-seat-total = { SEAT($seat) }: { "\u2066" }{ $total }{ "\u2069" }
match-next-button = الجولة التالية
match-goal =
    { $lowest ->
        [yes] تنتهي المباراة عند { $goal }، ويفوز صاحب أقل مجموع.
       *[no] تنتهي المباراة عند { $goal }، ويفوز صاحب أعلى مجموع.
    }
match-won =
    { $seat ->
        [you] فزت بالمباراة بمجموع { "\u2066" }{ $total }{ "\u2069" }.
       *[other] فاز { SEAT($seat) } بالمباراة بمجموع { "\u2066" }{ $total }{ "\u2069" }.
    }
match-draw = السحب من المخزون
match-play = لعب { CARD($card) }
match-plays =
    { $seat ->
        [you] لعبت { CARD($card) }.
       *[other] لعب { SEAT($seat) } { CARD($card) }.
    }
match-next = توزيع الجولة التالية
match-carries-on = هذا يواصل المباراة.
match-hand-begins = الجولة { $number }.
match-your-turn = دورك.
match-points = { SEAT($seat) } { "\u2066" }{ $points }{ "\u2069" }
match-totals = المجموع: { $totals }.
match-stays-alive = هذه أفضل فرصة لك للبقاء في المباراة.
match-may-win = هذه أفضل فرصة لك للفوز بالمباراة في هذه الجولة.
hand-review-too-soon = يمكن مراجعة الجولة بعد انتهائها
hand-review-faultless = لم ترتكب خطأ واضحًا.
hand-review-mistake = خطأ: { $move }
hand-review-cost =
    هذا يكلّف { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    } في المتوسط. الأفضل: { $move }.
hand-review-luck =
    { $dealt ->
        [yes]
            { $good ->
               *[yes] حسن حظ في التوزيع
                [no] سوء حظ في التوزيع
            }
       *[no]
            { $good ->
               *[yes] حسن حظ في اللعب
                [no] سوء حظ في اللعب
            }
    }
hand-review-swing = تغيّرت فرصتك في المباراة من { $before }% إلى { $after }%.
match-over = انتهت المباراة
match-hand-over = انتهت هذه الجولة: انتقل إلى التالية
match-hand-not-over = لم تنتهِ هذه الجولة بعد
match-no-such-seat = { $move } ليست نقلة: لا يجلس هناك أي خصم
match-out-of-turn =
    { $seat ->
        [you] الدور دورك
       *[other] الدور دور { SEAT($seat) }
    }
match-not-held = ليس في يدك { CARD($card) }
