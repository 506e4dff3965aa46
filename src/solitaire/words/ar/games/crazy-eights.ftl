crazy-eights = الثمانيات المجنونة
eights-players = اللاعبون
    .choice =
        { $value ->
           *[2] اثنان
            [3] ثلاثة
            [4] أربعة
        }
eights-rules =
    { $players ->
        [2] لاعبان
       *[other] { $players } لاعبين
    }، { $level ->
        [casual] عادي
       *[strong] قوي
        [expert] خبير
    }{ $drawing ->
        [choice] ، سحب اختياري
       *[other] { "" }
    }{ $actions ->
        [yes] ، أوراق خاصة
       *[other] { "" }
    }
eights-drawing = السحب
    .choice =
        { $value ->
           *[need] عند الاضطرار
            [choice] اختياري
        }
eights-rule-actions = الاثنين والبنت والآس
    .choice =
        { $value ->
           *[no] عادية
            [yes] سحب 2، تخطٍّ، عكس
        }
eights-two-players = لاعبان
    .line = سبع أوراق لكل لاعب، ضد خصم قوي
eights-three-players = ثلاثة لاعبين
    .line = خمس أوراق لكل لاعب، ضد خصمين عاديين
eights-four-players = أربعة لاعبين
    .line = خمس أوراق لكل لاعب، ضد خصوم أقوياء
eights-expert = خبير
    .line = ضد خصم يقرأ لعبك ويخطط مسبقًا
eights-suit =
    { $suit ->
        [c] ♣{ "\uFE0E" } سباتي
        [d] ♦{ "\uFE0E" } ديناري
        [h] ♥{ "\uFE0E" } قلوب
       *[s] ♠{ "\uFE0E" } بستوني
    }
eights-what-fits =
    { $rank ->
        [8] العب { SUIT($suit) } أو الثمانية
       *[other] العب { SUIT($suit) } أو { RANK($rank, form: "the") } أو الثمانية
    }
eights-must-draw = لا ورقة تصلح: اسحب من المخزون
eights-two-or-draw =
    { $may ->
        [yes]
            العب الاثنين، أو اسحب { $count ->
                [zero] { $count } ورقة
                [one] ورقة واحدة
                [two] ورقتين
                [few] { $count } أوراق
                [many] { $count } ورقة
               *[other] { $count } ورقة
            }
       *[no]
            لا ورقة اثنين معك: اسحب { $count ->
                [zero] { $count } ورقة
                [one] ورقة واحدة
                [two] ورقتين
                [few] { $count } أوراق
                [many] { $count } ورقة
               *[other] { $count } ورقة
            }
    }
eights-owed = سحب { $count }
eights-way =
    { $left ->
       *[yes] ↻ مع الساعة
        [no] ↺ عكس الساعة
    }
eights-holds = قيمة اليد { $points }
eights-went-out = نفدت الأوراق
eights-play = لعب { CARD($card) } مع طلب { SUIT($suit) }
eights-names =
    { $seat ->
        [you] لعبت { CARD($card) }، وطلبت { SUIT($suit) }.
       *[other] لعب { SEAT($seat) } { CARD($card) }، وطلب { SUIT($suit) }.
    }
eights-you-draw = سحبت { CARD($card) }.
eights-draws =
    { $count ->
        [0] لم يبقَ شيء للسحب.
       *[other]
            سحب { SEAT($seat) } { $count ->
                [zero] { $count } ورقة
                [one] ورقة
                [two] ورقتين
                [few] { $count } أوراق
                [many] { $count } ورقة
               *[other] { $count } ورقة
            }.
    }
eights-pay =
    سحب { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } من المخزون
eights-skipped =
    { $seat ->
        [you] فاتك الدور.
       *[other] خسر { SEAT($seat) } دوره.
    }
eights-reversed = انعكس اتجاه اللعب.
eights-one-left = بقيت ورقة واحدة.
eights-restocked = خُلطت كومة الرمي لتصبح مخزونًا جديدًا.
eights-goes-out =
    { $seat ->
        [you] أنهيت أوراقك.
       *[other] أنهى { SEAT($seat) } أوراقه.
    } قيمة الأوراق الباقية في الأيدي { $points }.
eights-blocked = انسدّت الجولة. صاحب أقل قيمة، وهي { $least }، يكسب الفروق: { $points }.
eights-must-play = لا يجوز السحب إلا إذا لم تستطع اللعب
eights-no-stock = المخزون فارغ، فيجب أن تلعب
eights-name-a-suit = اطلب نوعًا للثمانية
eights-not-a-move = { $move } ليست نقلة: اكتب { "\u2066" }draw{ "\u2069" }، أو ورقة مثل { "\u2066" }7h{ "\u2069" }، أو { "\u2066" }8h-s{ "\u2069" } للثمانية
eights-pick-a-card = العب ورقة من يدك على كومة الرمي
eights-nothing-fits = هذا كل ما يمكنك فعله، فلا ورقة في يدك تصلح.
eights-last-card = هذه آخر أوراقك، وبها تكسب الجولة.
eights-only-card = هذه ورقتك الوحيدة التي تصلح.
eights-next-lacks = هذا يترك { SUIT($suit) } في الأعلى، وقد اضطر اللاعب التالي إلى السحب على هذا النوع.
eights-saves-eight = هذا يدّخر ثمانيتك لوقت لا يصلح فيه غيرها.
eights-keeps-suit =
    هذا يترك { SUIT($suit) } في الأعلى، وتبقى معك { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } من هذا النوع.
eights-sheds =
    هذا يخلّصك من { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }.
eights-passes-debt =
    هذا يُلزم اللاعب التالي بسحب { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، إلا إذا كانت معه ورقة اثنين.
eights-holds-up =
    { $two ->
        [yes] هذا يُلزم اللاعب التالي بسحب ورقتين، إلا إذا كانت معه ورقة اثنين.
       *[no] هذا يحرم اللاعب التالي من دوره.
    }
eights-spends-eight =
    هذا يخلّصك من 50 نقطة، إذ لم يبقَ مع أحد الخصوم سوى { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
eights-turns-suit = هذا يترك { SUIT($suit) } في الأعلى، وعدد ما لم يظهر من هذا النوع { $count }.
eights-keeps-two = هذا يدّخر ورقة الاثنين لعقوبة سحب أكبر.
eights-draws-for-more = هذا يدّخر الأوراق الصالحة لوقت لاحق، وقد يأتيك بثمانية.
eights-odds =
    { $event ->
       *[out] احتمال الفوز بالجولة
        [their-draw] احتمال أن يسحب اللاعب التالي
        [draw] احتمال أن تسحب في دورك القادم
        [caught] احتمال أن تنتهي الجولة ومعك ثمانية
        [their-out] احتمال أن يُنهي اللاعب التالي أوراقه
    }: { $yours }% بنقلتك، و{ $better }% بالنقلة الأفضل.
