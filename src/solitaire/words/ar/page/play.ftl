toolbar-name = اللعبة
button-menu = القائمة
button-games = الألعاب
button-today = اليوم
button-new-game = لعبة جديدة
button-restart = من البداية
button-auto-complete = إكمال تلقائي
button-undo = تراجع
button-redo = إعادة
button-hint = تلميح
button-sound = الصوت
button-dismiss = إغلاق
button-statistics = الإحصاءات
button-review = مراجعة
button-score-sheet = جدول النقاط
button-can-i-win = هل ما زال الفوز ممكنًا؟
toolbar-ends-streak =
    هذا سيقطع تتابعًا من { $count ->
        [zero] { $count } فوز
        [one] فوز واحد
        [two] فوزين
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }
header-daily = { $dealt }، { $day }
header-variant = { JOIN($parts, with: " · ") }
header-today =
    { $won ->
        [yes] اليوم، فزت
        [no] اليوم، لم تفز بعد
       *[none] اليوم
    }
header-can-win =
    { $verdict ->
        [winnable] نعم
        [unwinnable] لا
       *[unknown] غير مؤكد
    }
figure-deal = التوزيعة
figure-score = النتيجة
figure-bank = الرصيد
figure-moves = النقلات
figure-time = الوقت
figure-streak = التتابع
figure-best = الأفضل
figure-par = المعيار
figure-goal = الهدف
figure-can-win = لها حل
amount-points =
    { $isLoss ->
        [yes] { "\u2066" }−{ $amount }{ "\u2069" }
       *[no] { $amount }
    }
amount-money =
    { $isLoss ->
        [yes] { "\u2066" }−${ $amount }{ "\u2069" }
       *[no] { "\u2066" }${ $amount }{ "\u2069" }
    }
amount-moves =
    { $count ->
        [zero] { $count } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }
aid-none = بلا تراجع أو تلميح
aid-list = { JOIN($aids, with: "، ") }
aid-undos =
    { $count ->
        [zero] { $count } تراجع
        [one] تراجع واحد
        [two] تراجعان
        [few] { $count } تراجعات
        [many] { $count } تراجعًا
       *[other] { $count } تراجع
    }
aid-hints =
    { $count ->
        [zero] { $count } تلميح
        [one] تلميح واحد
        [two] تلميحان
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
aid-link =
    { $count ->
        [zero] { $count } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    } من رابط
panel-lost = انتهت اللعبة
panel-stuck = طريق مسدود
panel-round-over = انتهت الجولة
panel-hand-over = انتهت الجولة
panel-play-another = العب مرة أخرى
panel-won-again = فوزك الأول هو المحتسب
panel-hand = الجولة { $number }
panel-total = المجموع
panel-first-win = أول فوز لك بهذه القواعد
panel-wins-in-a-row =
    { $count ->
        [zero] { $count } فوز
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    } على التوالي
panel-streak-at-stake =
    اختيار «من البداية» أو «لعبة جديدة» سيقطع تتابعًا من { $count ->
        [zero] { $count } فوز
        [one] فوز واحد
        [two] فوزين
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }.
panel-no-undo = بلا تراجع
panel-best-streak = أفضل تتابع حتى الآن
panel-record =
    { $record ->
        [time] أفضل وقت حتى الآن
        [moves] أقل نقلات حتى الآن
        [score] أفضل نتيجة حتى الآن
       *[streak] أطول تتابع فوز حتى الآن
    }
remark-thinking = جارٍ التفكير…
remark-fair-hint =
    { $piece ->
        [tile] بحسب القطع التي رأيتها.
        [peg] بحسب الأوتاد التي رأيتها.
       *[card] بحسب الأوراق التي رأيتها.
    }
remark-peeking-hint =
    { $piece ->
        [tile] التلميحات ترى القطع المخفية.
       *[card] التلميحات ترى الأوراق المخفية.
    }
remark-solver-failed = تعذّر تشغيل المحلّل.
remark-no-solver = ليس لهذه اللعبة محلّل تسأله
remark-gone-back = { $said } الفوز ممكن من هنا.
verdict-answer =
    { $verdict ->
        [winnable] نعم، ما زال بإمكانك الفوز.
        [unwinnable] لا، لا يمكن الفوز بهذه اللعبة.
       *[unknown] غير مؤكد. لا يستطيع المحلّل الجزم من هنا.
    }
verdict-needs-shuffle = لا، إلا بالخلط.
verdict-looking = جارٍ البحث عن موضع الخسارة…
verdict-never = لم يكن الفوز بهذه اللعبة ممكنًا قط.
verdict-unsure = لا يعرف المحلّل هل كان الفوز ممكنًا أصلًا.
verdict-go-back = عد إلى حيث كان الفوز ممكنًا
remark-finish-ready = { $said } الإكمال التلقائي جاهز.
remark-in-turn = { UNSTOPPED($before) }. { $said }
notice-safe-moves = أتريد رفع الأوراق الآمنة إلى الأساس تلقائيًا؟
notice-yes = نعم
remark-undo-goes-back = { $said } «تراجع» يعيد اللعبة السابقة.
remark-ends-streak =
    { $said } هذا يقطع تتابعًا من { $count ->
        [zero] { $count } فوز
        [one] فوز واحد
        [two] فوزين
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }، ما لم تتراجع.
remark-finding-deal = جارٍ البحث عن توزيعة لها حل…
remark-back-to-day = عدت إلى توزيعة ذلك اليوم
remark-back-to-game = عدت إلى لعبتك السابقة
notice-unproved = { $cause }، فلم يثبت لأي توزيعة حل.
notice-solver-missing = لم يُحمَّل المحلّل، فلم يثبت لأي توزيعة حل.
notice-none-found =
    { $grade ->
        [easy] لم يُعثر على توزيعة سهلة بهذه القواعد
        [medium] لم يُعثر على توزيعة متوسطة بهذه القواعد
        [hard] لم يُعثر على توزيعة صعبة بهذه القواعد
       *[winnable] لم يُعثر على توزيعة لها حل بهذه القواعد
    }
notice-deal-any = وزّع عشوائيًا
notice-game-gone = لم تعد محفوظة
notice-game-unopened = تعذّر فتح تلك اللعبة. { $cause }.
notice-link-opened = فُتح الرابط. ولعبتك محفوظة.
notice-go-back = عد إليها
notice-bad-link =
    { $hadGame ->
        [yes] لا يمكن فتح هذا الرابط. { $cause }. لعبتك باقية كما كانت.
       *[no] لا يمكن فتح هذا الرابط. { $cause }.
    }
