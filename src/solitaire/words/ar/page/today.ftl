today-level =
    { $place ->
       *[0] اليومية
        [1] سهلة
        [2] متوسطة
        [3] صعبة
    }
today-facts = { $level } · المعيار { $par }
today-stars = { $count } من 3 نجوم
today-streak =
    تتابع { $streak ->
        [zero] { $streak } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $streak } أيام
        [many] { $streak } يومًا
       *[other] { $streak } يوم
    }
today-about =
    { $longest ->
        [0] فُز في كلوندايك كل يوم ليستمر تتابعك. المعيار هو عدد نقلات المدرب.
       *[other] يُحسب التتابع بلعبة كلوندايك، وأطول تتابع لك { $longest }. المعيار هو عدد نقلات المدرب.
    }
today-own-game = لعبتك الخاصة
today-more = المزيد لهذا اليوم
today-won-on =
    { $late ->
        [yes] { $day }، فوز لاحق
       *[no] { $day }
    }
today-star-won = الفوز
today-star-goal = بلوغ الهدف
today-star-unaided = بلا تراجع أو تلميح
today-star-par =
    في { $most ->
        [zero] { $most } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $most } نقلات
        [many] { $most } نقلة
       *[other] { $most } نقلة
    } أو أقل
today-star =
    { $earned ->
        [yes] نجمة: { $reason }.
       *[no] نجمة لم تنلها: { $reason }.
    }
today-under-par = دون المعيار بفارق { $under }: تفوقت على المدرب!
today-achievement = إنجاز: { $title }
calendar-longest-streak = أطول تتابع
calendar-days-won = أيام الفوز
calendar-play = العب توزيعة اليوم
calendar-carry-on = تابع توزيعة اليوم
calendar-about = توزيعة واحدة من «{ $title }» كل يوم، هي نفسها للجميع، ولها حل دائمًا. والأيام الماضية تُحسب في تتابعك أيضًا.
calendar-earlier = الشهر السابق
calendar-later = الشهر التالي
calendar-day =
    { $won ->
        [yes]
            { $late ->
                [yes] { $day }، فوز لاحق
               *[no] { $day }، فوز
            }
       *[no] { $day }
    }، النجوم: { $stars }
calendar-stars = ★{ $stars }
calendar-on-the-day = فوز في يومه
calendar-made-up = فوز لاحق
