mahjong = ماجونغ
mahjong-layout = الشكل
    .choice =
        { $value ->
           *[turtle] السلحفاة
            [pagoda] المعبد
            [fortress] الحصن
        }
mahjong-rules =
    { $layout ->
       *[turtle] السلحفاة
        [pagoda] المعبد
        [fortress] الحصن
    }
mahjong-turtle = السلحفاة
    .line = الشكل الكلاسيكي، والأنسب للشاشة العريضة
mahjong-pagoda = المعبد
    .line = قطع كبيرة للهاتف بالوضع الرأسي
mahjong-fortress = الحصن
    .line = أربعة أبراج وقلعة، بارتفاع يناسب الهاتف بالوضع الأفقي
mahjong-stacked-twins = ترك آخر قطعتين متماثلتين في كومة واحدة
    .tip = خذ القطعة التي على كومة قبل القطعة المنبسطة: فقد تكون مثيلتها تحتها.
mahjong-wrong-two = سوء اختيار اثنتين من ثلاث قطع حرة
    .tip = خذ القطعتين اللتين تحجزان أكثر، واترك التي لا تعيق شيئًا.
mahjong-hasty-pair = إزالة زوج تحتاجه القطعتان الأخريان
    .tip = الزوج الذي لا يحرّر إلا القليل يمكنه الانتظار حتى تتحرر قطعة ثالثة مثله.
mahjong-tile =
    { $tile ->
       *[D1] واحد الدوائر
        [D2] اثنين الدوائر
        [D3] ثلاثة الدوائر
        [D4] أربعة الدوائر
        [D5] خمسة الدوائر
        [D6] ستة الدوائر
        [D7] سبعة الدوائر
        [D8] ثمانية الدوائر
        [D9] تسعة الدوائر
        [B1] واحد الخيزران
        [B2] اثنين الخيزران
        [B3] ثلاثة الخيزران
        [B4] أربعة الخيزران
        [B5] خمسة الخيزران
        [B6] ستة الخيزران
        [B7] سبعة الخيزران
        [B8] ثمانية الخيزران
        [B9] تسعة الخيزران
        [C1] واحد الرموز
        [C2] اثنين الرموز
        [C3] ثلاثة الرموز
        [C4] أربعة الرموز
        [C5] خمسة الرموز
        [C6] ستة الرموز
        [C7] سبعة الرموز
        [C8] ثمانية الرموز
        [C9] تسعة الرموز
        [EW] ريح الشرق
        [SW] ريح الجنوب
        [WW] ريح الغرب
        [NW] ريح الشمال
        [RD] التنين الأحمر
        [GD] التنين الأخضر
        [WD] التنين الأبيض
        [F1] زهرة البرقوق
        [F2] زهرة الأوركيد
        [F3] زهرة الأقحوان
        [F4] زهرة اللوتس
        [S1] فصل الربيع
        [S2] فصل الصيف
        [S3] فصل الخريف
        [S4] فصل الشتاء
    }
mahjong-place = الصف { $down }، العمود { $across }
mahjong-twins = قطعة { $tile } في { $here } مع مثيلتها في { $there }
mahjong-two = قطعة { $tile } في { $here } مع قطعة { $other } في { $there }
mahjong-stack =
    { $free ->
        [yes]
            { $high ->
                [1] الصف { $down }، العمود { $across }
               *[other] الصف { $down }، العمود { $across }، الارتفاع { $high }
            }
       *[no]
            { $high ->
                [0] الصف { $down }، العمود { $across }
                [1] الصف { $down }، العمود { $across }، محجوزة
               *[other] الصف { $down }، العمود { $across }، الارتفاع { $high }، محجوزة
            }
    }
mahjong-removed = القطع المُزالة
mahjong-tiles =
    { $count ->
        [zero] { $count } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    }
mahjong-pairs = أزواج حرة: { $count }
mahjong-shuffle-button = خلط
mahjong-pair = مطابقة { $pair }
mahjong-shuffle = خلط القطع
mahjong-paired =
    { $twins ->
        [yes] طابقت قطعتي { $tile }.
       *[no] طابقت { $tile } مع { $other }.
    }
mahjong-freed = حرّرت { $tiles }.
mahjong-shuffled =
    خلطت { $tiles ->
        [zero] { $tiles } قطعة
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $tiles } قطع
        [many] { $tiles } قطعة
       *[other] { $tiles } قطعة
    }، وصارت إزالة الكل ممكنة. الأزواج الحرة: { $pairs }.
mahjong-dead-end =
    { $pairs ->
        [0] لا توجد قطعتان حرتان متطابقتان.
       *[other] أي زوج سيترك كومة أعلى مما ينبغي.
    } بعد الخلط يمكن إزالة الباقي.
mahjong-cleared-with =
    أزلت كل القطع بعد الخلط { $shuffles ->
        [zero] { $shuffles } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $shuffles } مرات
        [many] { $shuffles } مرة
       *[other] { $shuffles } مرة
    }.
mahjong-tile-gone = أُزيلت هذه القطعة
mahjong-tile-hidden = هذه القطعة تحت أخرى
mahjong-tile-covered = فوق قطعة { $tile } قطعة أخرى
mahjong-tile-blocked = قطعة { $tile } محجوزة من الجانبين
mahjong-needs =
    { $like ->
       *[twin] تحتاج قطعة { $tile } إلى قطعة مثلها
        [flower] تحتاج قطعة { $tile } إلى زهرة أخرى
        [season] تحتاج قطعة { $tile } إلى فصل آخر
    }
mahjong-pick-a-match = اختر مثيلة لقطعة { $tile }
mahjong-no-match = لا توجد قطعة حرة تطابق { $tile }
mahjong-removed-pile = تأتي الأزواج إلى هنا بعد إزالتها
mahjong-over = انتهت اللعبة
mahjong-no-dead-end = لا يمكن الخلط إلا عند طريق مسدود، وما زال هناك زوج
mahjong-beyond-shuffle = في كومة واحدة قطع أكثر من أن ينفع معها أي خلط
mahjong-not-a-move = { $move } ليست نقلة: اكتب كومتين، مثل { "\u2066" }a4+o4{ "\u2069" }، أو { "\u2066" }shuffle{ "\u2069" }
mahjong-no-stack =
    { $layout ->
       *[turtle] ليس في «السلحفاة» كومة { "\u2068" }{ $stack }{ "\u2069" }
        [pagoda] ليس في «المعبد» كومة { "\u2068" }{ $stack }{ "\u2069" }
        [fortress] ليس في «الحصن» كومة { "\u2068" }{ $stack }{ "\u2069" }
    }
mahjong-empty-stack = لم تبقَ قطعة في { "\u2068" }{ $stack }{ "\u2069" }
mahjong-not-a-tile = لا توجد قطعة { "\u2068" }{ $tile }{ "\u2069" }: تُكتب القطع هكذا: { "\u2066" }D1{ "\u2069" } أو { "\u2066" }EW{ "\u2069" } أو { "\u2066" }F4{ "\u2069" }
mahjong-set-size =
    تحتاج ماجونغ إلى { $needed ->
        [zero] { $needed } قطعة
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $needed } قطع
        [many] { $needed } قطعة
       *[other] { $needed } قطعة
    }، لا { $given }
mahjong-set-extra = عدد قطع { "\u2068" }{ $tile }{ "\u2069" } في الطقم { $needed }، لا { $given }
mahjong-clears = هذا يُخلي الطاولة.
mahjong-is-safe =
    { $left ->
        [2] هذا آمن، فهما آخر قطعتين من صنفهما.
       *[4] هذا آمن، فالقطع الأربع من هذا الصنف كلها حرة.
    }
mahjong-frees-none =
    { $uncovered ->
       *[0] هذا يُنقص ما عليك إزالته قطعتين.
        [1] هذا يكشف قطعة.
        [2] هذا يكشف قطعتين.
    }
mahjong-frees-one =
    { $uncovered ->
       *[0] هذا يحرّر { $tile }.
        [1] هذا يكشف قطعة، ويحرّر { $tile }.
        [2] هذا يكشف قطعتين، ويحرّر { $tile }.
    }
mahjong-frees-two =
    { $uncovered ->
       *[0] هذا يحرّر { $tile } و{ $other }.
        [1] هذا يكشف قطعة، ويحرّر { $tile } و{ $other }.
        [2] هذا يكشف قطعتين، ويحرّر { $tile } و{ $other }.
    }
mahjong-frees-twins =
    { $uncovered ->
       *[0] هذا يحرّر قطعتين متماثلتين.
        [1] هذا يكشف قطعة، ويحرّر قطعتين متماثلتين.
        [2] هذا يكشف قطعتين، ويحرّر قطعتين متماثلتين.
    }
mahjong-frees-many =
    { $uncovered ->
       *[0] هذا يحرّر
        [1] هذا يكشف قطعة، ويحرّر
        [2] هذا يكشف قطعتين، ويحرّر
    } { $count ->
        [zero] { $count } قطعة
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    }.
mahjong-frees-for-next = هذا يحرّر { $tile } للزوج التالي.
mahjong-keep = أبقِ قطعة { $tile } في { $here } للقطعة الرابعة من صنفها.
mahjong-left-stacked = تركت هذه النقلة القطعتين الأخريين من ذلك الصنف في كومة واحدة.
mahjong-win-pairs = طريق الفوز أن تطابق { $pair }.
mahjong-win-waits = طريق الفوز أن تُبقي كلًا من القطعتين لمثيلة لم تكن قد تحررت بعد.
