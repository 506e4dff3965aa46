settings-shared = تُعرض إعدادات «{ $title }»، وهي مشتركة بين كل الألعاب.
settings-play = اللعب
settings-coach = المدرب
settings-seeing = رؤية أوضح
settings-figures = النتيجة والساعة
settings-language = اللغة
settings-language-auto = لغة المتصفح
settings-language-missing = تحتاج هذه اللغة إلى الإنترنت في المرة الأولى.
settings-letters = الحروف المحلية على الأوراق: { "\u2066" }{ $letters }{ "\u2069" }
settings-pace = سرعة الخصوم
settings-sort = ترتيب أوراقي
settings-high-first = الأوراق الكبيرة أولًا
settings-face = وجه الورقة
settings-table = الطاولة
settings-back = ظهر الورقة
settings-theme = فاتح أو داكن
settings-choice =
    { $choice ->
        [steady] هادئة
        [brisk] سريعة
        [instant] فورية
        [suit] بالنوع
        [rank] بالرتبة
        [classic] تقليدي
        [big] رموز كبيرة
        [simple] بسيط
        [green] أخضر
        [blue] أزرق
        [wine] عنابي
        [slate] رمادي
        [walnut] جوزي
        [contrast] تباين
        [red] أحمر
        [violet] بنفسجي
        [ink] حبري
        [light] فاتح
        [dark] داكن
       *[auto] تلقائي
    }
settings-pick-up = النقرة للإمساك فقط
settings-pick-up-about = ثم انقر المكان، أو استخدم الجرّ
settings-one-tap =
    { $game ->
        [pyramid] نقرة واحدة تزيل الزوج
        [mahjong] نقرة واحدة تزيل الزوج
        [peg] نقرة واحدة للقفز
       *[other] نقرة واحدة تلعب أفضل نقلة
    }
settings-one-tap-about =
    { $game ->
        [pyramid] تُزال الورقة مع أفضل مكمّلة لها
        [mahjong] تُزال القطعة مع أفضل مثيلة لها
        [peg] القفزة التي تبدو أفضل، إن تعددت
       *[other] انقر ثانية لنقل الورقة إلى مكانها التالي
    }
settings-safe-home =
    { $game ->
        [pyramid] إزالة الملوك تلقائيًا
        [mahjong] إزالة الأزواج الآمنة تلقائيًا
       *[other] رفع الأوراق الآمنة إلى الأساس تلقائيًا
    }
settings-safe-home-about =
    { $game ->
        [pyramid] فور تحريرها
        [mahjong] فقط ما لا يمكن أن يكلّفك اللعبة
       *[other] فقط ما لا يمكن أن تحتاجه ورقة أخرى
    }
settings-left-handed = لليد اليسرى
settings-left-handed-about =
    { $hasOpponents ->
        [yes] يعكس الأزرار
       *[no] يعكس الطاولة والأزرار
    }
settings-stock-bottom =
    { $near ->
        [c] الخلايا في الأسفل
        [f] الأساسات في الأسفل
       *[s] المخزون في الأسفل
    }
settings-stock-bottom-about =
    { $near ->
        [c] مع الأساسات، تحت إبهامك
       *[other] تحت إبهامك
    }
settings-sounds = الأصوات
settings-haptics = الاهتزاز
settings-haptics-about = اهتزازة خفيفة مع كل نقلة
settings-letter-keys = اختصارات الحروف والأرقام
settings-whole-hints = التلميح كاملًا دفعة واحدة
settings-whole-hints-about = النقلة وسببها بضغطة واحدة
settings-fair-hints = تلميحات نزيهة
settings-fair-hints-about =
    { $piece ->
        [tile] تعتمد على القطع التي رأيتها فقط، فقد تخسر
       *[card] تعتمد على الأوراق التي رأيتها فقط، فقد تخسر
    }
settings-show-chance = إظهار فرصة الفوز
settings-always-outlook = إظهار إمكان الفوز دائمًا
settings-large-print = خط كبير
settings-four-colour = أوراق بأربعة ألوان
settings-four-colour-about =
    { $alternates ->
        [yes] يُبنى الأحمر والبرتقالي على الأسود والأزرق
       *[no] الديناري برتقالي والسباتي أزرق
    }
settings-highlight-free = إبراز القطع الحرة
settings-highlight-free-about = يظلّل ما لا يمكن إمساكه بعد
settings-hide-clock = إخفاء الساعة
settings-hide-score = إخفاء النتيجة
settings-bank = رصيد تراكمي في فيغاس
settings-bank-about = ينقل أرباحك من توزيعة إلى أخرى
