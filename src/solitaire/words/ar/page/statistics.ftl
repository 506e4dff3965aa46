stats-rules = { $title }: { $variant }
stats-nothing = لا شيء بعد بهذه القواعد. تُحسب اللعبة حين تنهيها، أو تتركها لتبدأ أخرى.
stats-played = مرات اللعب
stats-won = مرات الفوز
stats-win-rate = نسبة الفوز
stats-percent = { "\u2066" }{ $share }%{ "\u2069" }
stats-win-streak = تتابع الفوز
stats-longest-streak = أطول تتابع فوز
stats-helped = فوز بمساعدة
stats-clean = فوز نظيف
stats-clean-streak = التتابع النظيف
stats-longest-clean-streak = أطول تتابع نظيف
stats-shuffled = فوز بعد خلط
stats-best-time = أفضل وقت
stats-fewest-moves = أقل نقلات
stats-best-score = أفضل نتيجة
stats-average-score = متوسط النتيجة
stats-best-streak = أفضل تتابع
stats-average-streak = متوسط التتابع
stats-average = { "\u2066" }{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }{ "\u2069" }
stats-about-clean = الفوز النظيف فوز بلا تراجع أو تلميح أو إعادة من البداية.
stats-achievements = الإنجازات: { $count } من { $all }
stats-earned = تحقق في { $day }
stats-about-links = الألعاب التي تبدأ بنقلات من رابط لا تدخل في أي نسبة أو رقم قياسي.
stats-store-silent = ذاكرة تخزين المتصفح لا تستجيب، فلم تُحسب الألعاب الأقدم.
stats-left-out = النتائج المستبعدة لأنها تالفة أو من إصدار أحدث: { $count }. ستضمها النسخة الاحتياطية كلها.
stats-chart =
    { $figure } لكل { $size ->
        [zero] { $size } لعبة
        [one] لعبة
        [two] لعبتين
        [few] { $size } ألعاب
        [many] { $size } لعبة
       *[other] { $size } لعبة
    }، الأقدم أولًا: { JOIN($bars, with: "، ") }
stats-chart-caption =
    { $figure } خلال { $count ->
        [zero] { $count } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }، الأقدم أولًا. كل عمود يمثل { $size ->
        [zero] { $size } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $size } ألعاب
        [many] { $size } لعبة
       *[other] { $size } لعبة
    }.
progress-heading = مستواك في «{ $title }»
progress-accuracy =
    { $span ->
        [1] بلغت دقتك { $lately }% في لعبتك الأخيرة.
       *[other]
            بلغت دقتك { $lately }% في آخر { $span ->
                [zero] { $span } لعبة
                [one] لعبة
                [two] لعبتين
                [few] { $span } ألعاب
                [many] { $span } لعبة
               *[other] { $span } لعبة
            }{ $before ->
                [none] { "." }
               *[other] ، مقابل { $before }% قبل ذلك.
            }
    }
progress-costliest = أكثر عاداتك كلفة: { $title }
progress-habit =
    { $games ->
        [1] في لعبتك الأخيرة.
       *[other]
            في { $count } من آخر { $games ->
                [zero] { $games } لعبة
                [one] لعبة
                [two] لعبتين
                [few] { $games } ألعاب
                [many] { $games } لعبة
               *[other] { $games } لعبة
            }.
    } { $tip }
progress-lesson = الدرس
progress-reviewing = المراجعة جارية، بقي { $count }…
recent-heading = الألعاب الأخيرة
recent-outcome =
    { $outcome ->
        [won] فوز
        [lost] خسارة
        [left] بلا فوز
       *[playing] جارية
    }
recent-scored = النتيجة { "\u2066" }{ $score }{ "\u2069" }
recent-rules =
    { $deal ->
        [none] { $variant }
       *[other] { $variant }، التوزيعة { $deal }
    }
recent-resume = استئناف
recent-resume-game = استئناف: { $game }
recent-review-game = مراجعة: { $game }
recent-replay-game = إعادة العرض: { $game }
recent-older = عرض ألعاب أقدم
