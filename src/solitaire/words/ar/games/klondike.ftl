klondike = كلوندايك
klondike-recycles = مرات التدوير
    .choice =
        { $value ->
            [none] بلا حد
           *[other] { $value }
        }
klondike-rules =
    { $scoring ->
        [vegas] فيغاس، سحب { $draw }
       *[other] سحب { $draw }
    }{ $recycles ->
        [usual] { "" }
        [none] ، تدوير بلا حد
        [0] ، دورة واحدة
       *[other]
            ، تدوير { $recycles ->
                [zero] { $recycles } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $recycles } مرات
                [many] { $recycles } مرة
               *[other] { $recycles } مرة
            }
    }{ $scoring ->
        [none] ، بلا نقاط
       *[other] { "" }
    }
klondike-draw-1 = سحب 1
    .line = ورقة واحدة كل مرة، بدورات بلا حد
klondike-three-recycles = سحب 1، تدوير 3 مرات
    .line = أربع دورات للمخزون
klondike-draw-3 = سحب 3
    .line = ثلاث أوراق كل مرة، بدورات بلا حد
klondike-vegas-1 = فيغاس، سحب 1
    .line = ادفع 52 دولارًا، واربح 5 عن كل ورقة. دورة واحدة
klondike-vegas-3 = فيغاس، سحب 3
    .line = ادفع 52 دولارًا، واربح 5 عن كل ورقة. ثلاث دورات
klondike-frees = هذا يُفرغ عمودًا.
klondike-frees-for =
    { $king ->
        [none] هذا يُفرغ عمودًا لملك.
       *[other] هذا يُفرغ عمودًا ل{ CARD($king) }.
    }
klondike-towards-turn = هذه خطوة نحو كشف ورقة مخفية.
klondike-towards-waste = هذه خطوة نحو لعب ورقة من المهملات.
klondike-more-home = هذا يرفع مزيدًا من الأوراق إلى الأساس.
klondike-shifts-stock = هذا يأخذ ورقة من المهملات، فيتغير ما يظهر في الدورة التالية.
klondike-brings-back =
    هذا يعيد { CARD($card) }، لتضع { CARD($card, form: "gender") ->
        [m] عليه
       *[f] عليها
    } { CARD($other) }.
klondike-keeps =
    هذا يُبقي { CARD($card) } في اللعب، لتضع { CARD($card, form: "gender") ->
        [m] عليه
       *[f] عليها
    } { CARD($other) }.
klondike-uncovers-to-play =
    هذا يحرّر { CARD($card) }، { CARD($card, form: "gender") ->
        [m] لتلعبه
       *[f] لتلعبها
    } بعد ذلك.
klondike-early-home = رفع ورقة متوسطة إلى الأساس قبل الأوان
    .tip = يمكن أن تعود الورقة من الأساس، لتهيئ مكانًا لورقة أدنى.
klondike-wrong-king = ملك غير مناسب في عمود فارغ
    .tip = انتظر الملك الذي يكشف ورقة، أو الذي يناسب البنات الظاهرة لك.
klondike-wasted-recycle = إهدار تدوير
    .tip = حين تكون الدورات محدودة، العب كل نقلة ممكنة قبل أن تواصل السحب.
klondike-overlooked-waste = إغفال ورقة في المهملات
    .tip = انظر إلى المهملات قبل أن تسحب: قد لا تعود ورقتها.
klondike-shallow-pile = كشف ورقة في كومة قصيرة مع توفر أعمق منها
    .tip = إذا أمكن كشف ورقتين، فابدأ بالكومة التي تخفي أكثر.
klondike-needless-card = لعب ورقة من المهملات بلا فائدة
    .tip = اترك الورقة في المهملات حتى تفيدك: فقد تشغل مكانًا تحتاجه أخرى.
klondike-idle-run = نقل سلسلة بلا فائدة مع إمكان كشف ورقة
    .tip = اكشف الورقة المخفية أولًا، قبل أن يُشغل المكان اللازم لذلك.
