screen-back = رجوع
screen-close = إغلاق
screen-loading = لحظة…
screen-daily = توزيعة اليوم
screen-deal = القواعد والتوزيع
screen-rules = القواعد
screen-replay = إعادة العرض
screen-share = مشاركة
screen-settings = الإعدادات
screen-help = طريقة اللعب
screen-keys = اختصارات المفاتيح
screen-backup = النسخ الاحتياطي
menu-review = مراجعة هذه اللعبة
menu-replay = إعادة عرض هذه اللعبة
menu-last-game = العودة إلى اللعبة السابقة
menu-install = تثبيت
menu-update = الانتقال إلى الإصدار الجديد
menu-close-tabs = للانتقال إلى الإصدار الجديد، أغلق أولًا علامات تبويب سوليتير الأخرى.
menu-game =
    { $deal ->
        [none] { $title }. { $variant }.
       *[other] { $title }، التوزيعة { $deal }. { $variant }.
    }
menu-needs-https = اللعب والحفظ متاحان هنا، أما التثبيت فيحتاج إلى HTTPS.
menu-offline-ready = جاهزة للعب دون إنترنت.
menu-offline-not-ready = لم تُحفظ بعد للعب دون إنترنت.
menu-credit = رسوم الأوراق المصوّرة من عمل { "\u2066" }Adrian Kennard{ "\u2069" }.
menu-licences = التراخيص
dealing-other-game = اختر لعبة أخرى
dealing-grades = التوزيعات الجديدة
dealing-grade =
    { $grade ->
        [winnable] لها حل
        [easy] سهلة
        [medium] متوسطة
        [hard] صعبة
       *[any] عشوائية
    }
dealing-proved =
    { $count ->
        [1] كلها مضمونة الحل، ما عدا «عشوائية». اضغط القواعد لتوزّع.
       *[other] كلها مضمونة الحل، ما عدا «عشوائية». اختر الآن القواعد لتوزّع.
    }
dealing-own-mix = قواعد من اختيارك
dealing-numbered = توزيعة برقمها
dealing-number = رقم التوزيعة
dealing-this-number = (رقم الحالية { $deal })
dealing-any-number = أي رقم
dealing-next = التوزيعة التالية
dealing-next-number = التوزيعة التالية: { $deal }
dealing-range = { "\u2066" }{ $first }–{ $last }{ "\u2069" }
dealing-won = التوزيعات التي فزت بها بهذه القواعد: { JOIN($numbers, with: "، ") }
dealing-all-won = عرض الكل
dealing-deal = توزيع
timeline-gone = تلك اللعبة لم تعد محفوظة
timeline-findings = ملاحظات المدرب
timeline-reviewing = جارٍ إعداد المراجعة
timeline-table = الطاولة بعد النقلة { $count }
timeline-position = { $count } من { $last }.
timeline-standing =
    { $verdict ->
        [winnable] { $count } من { $last }. الفوز ممكن.
        [unwinnable] { $count } من { $last }. اللعبة خاسرة.
       *[unknown] { $count } من { $last }.
    }{ $chance ->
        [none] { "" }
       *[other] { " " }الفرصة { $chance }%.
    }
timeline-move = النقلة
timeline-first = إلى البداية
timeline-previous = النقلة السابقة
timeline-play = تشغيل
timeline-pause = إيقاف مؤقت
timeline-next = النقلة التالية
timeline-last = إلى النهاية
review-offer =
    { $accuracy ->
        [none] مراجعة
       *[other] الدقة { $accuracy }%
    }
review-accuracy = الدقة
review-choices = اختياراتك
review-luck = الحظ
review-points =
    { $size ->
        [0] 0
       *[other]
            { $up ->
                [yes] { "\u2066" }+{ $size }{ "\u2069" }
               *[no] { "\u2066" }−{ $size }{ "\u2069" }
            }
    }
review-about = يبيّن الرسم فرصتك في الفوز. والدقة هي مقدار ما تحتفظ به منها خلال عشرة اختيارات.
review-about-hand = يبيّن الرسم فرصتك في الفوز بالمباراة. ويُقيَّم كل اختيار بحسب ما كنت قد رأيته.
review-hand = الجولة { $number } من { $hands }
review-hand-earlier = الجولة السابقة
review-hand-later = الجولة التالية
review-hand-standing =
    { $chance ->
        [none] الجولة { $number }.
       *[other] فرصة الفوز بالمباراة: { $chance }%.
    }
menu-review-hand = مراجعة الجولة الأخيرة
recall-nothing = لم يُلعب شيء بعد.
moment-show = عرض
moment-yours = نقلتك
moment-other =
    { $kind ->
       *[mistake] النقلة الأفضل
        [unlucky] النقلة الرابحة
        [find] النقلة المغرية
    }
moment-lesson = درس: { $title }
moment-summary = الملخص
moment-try-again = حاول ثانية
moment-next = التالي
figure-chance = الفرصة
chance-about = الفرصة هي نسبة فوز اللعب الجيد من هنا، بحسب ما رأيته فقط.
chance-of-a-fair-deal = اختيرت هذه التوزيعة لأن لها حلًا. أما الفرصة فمحسوبة لخلط عشوائي، فلا تراعي ذلك.
share-heading =
    { $what ->
        [deal] هذه التوزيعة
        [puzzle] هذا اللغز
       *[position] هذا الوضع
    }
share-about =
    { $what ->
        [deal] الأوراق والقواعد نفسها، من البداية.
        [puzzle] اللوح والقواعد نفسها، من البداية.
       *[position] مع كل ما لعبته من نقلات حتى الآن.
    }
share-link =
    { $what ->
        [deal] رابط هذه التوزيعة
        [puzzle] رابط هذا اللغز
       *[position] رابط هذا الوضع
    }
share-copy = نسخ
share-copy-what =
    { $what ->
        [deal] نسخ التوزيعة
        [puzzle] نسخ اللغز
       *[position] نسخ الوضع
    }
share-send = إرسال
share-send-what =
    { $what ->
        [deal] إرسال التوزيعة
        [puzzle] إرسال اللغز
       *[position] إرسال الوضع
    }
share-copied = تم النسخ.
share-selected = الرابط محدد: انسخه الآن.
backup-about = ألعابك وإحصاءاتك وإعداداتك محفوظة في هذا المتصفح وحده. والنسخة الاحتياطية ملف واحد يضمها كلها، للأمان أو لنقلها إلى هاتف جديد.
backup-advice = الاستعادة تضيف إلى الموجود ولا تحذف شيئًا، فلا ضرر من تكرارها. يمحو Safari بيانات الموقع بعد أسبوع بلا زيارة، إلا إذا كان على شاشتك الرئيسية.
backup-restore = استعادة من ملف
backup-save = حفظ نسخة احتياطية
backup-progress = التقدم
backup-saved = حُفظت باسم { "\u2066" }{ $file }{ "\u2069" }.
backup-sent = أُرسلت باسم { "\u2066" }{ $file }{ "\u2069" }.
backup-not-saved = لم تُحفظ.
backup-partial = تنقصها ألعابك الأقدم، لأن ذاكرة تخزين المتصفح لا تستجيب.
backup-tap-again = نسختك جاهزة. انقر «حفظ نسخة احتياطية» مرة أخرى لتختار مكانها.
backup-restored = تمت الاستعادة. النتائج: { $results }، والألعاب المحفوظة: { $saves }.
backup-restored-none = تمت الاستعادة.
backup-nothing-new = تمت الاستعادة. كل ألعاب النسخة كانت هنا بالفعل.
backup-split = ألعاب تفرّعت في اتجاهين فحُفظت نسختان من كل منها: { $count }.
backup-mended =
    تم إصلاح { $count ->
        [zero] { $count } سجل تالف
        [one] سجل تالف واحد
        [two] سجلين تالفين
        [few] { $count } سجلات تالفة
        [many] { $count } سجلًا تالفًا
       *[other] { $count } سجل تالف
    }.
backup-withdrawn =
    أُلغيت خسارة { $count ->
        [zero] { $count } لعبة مستأنفة
        [one] لعبة مستأنفة واحدة
        [two] لعبتين مستأنفتين
        [few] { $count } ألعاب مستأنفة
        [many] { $count } لعبة مستأنفة
       *[other] { $count } لعبة مستأنفة
    }.
backup-failed = { UNSTOPPED($cause) }. لم يتغير شيء.
backup-store-full = ذاكرة تخزين المتصفح ممتلئة
backup-store-silent = ذاكرة تخزين المتصفح لا تستجيب
backup-no-store = ليس في هذا المتصفح ذاكرة تخزين تُستعاد إليها النسخة
backup-other-tab = ظلت ألعابك تتغير في علامة تبويب أخرى: أغلقها، ثم أعد المحاولة
backup-too-large = هذا الملف كبير جدًا: الحد الأقصى { $most } ميغابايت
backup-not-one = هذا الملف ليس نسخة احتياطية من سوليتير، أو هو ناقص
