is-safe = هذا آمن، فلن تحتاج إلى البناء على هذه الورقة.
turns-a-card = هذا يكشف ورقة مخفية.
gets-a-card-home = هذا يرفع ورقة أخرى إلى الأساس.
clears-a-card = هذا يزيل ورقة عن الطاولة.
finishes-a-run = هذا يكمل سلسلة من الملك إلى الآس.
plays-the-waste = هذا يُدخل ورقة من المهملات في اللعب.
plays-the-reserve = هذا يُدخل ورقة من الاحتياطي في اللعب.
frees-a-cell = هذا يُفرغ خلية.
empties-a-column = هذا يُفرغ عمودًا.
empties-for = هذا يُفرغ عمودًا ل{ CARD($card) }.
helps-to-empty = هذا يساعد على إفراغ عمود.
uncovers = هذا يحرّر { CARD($card) }.
digs-for = هذا يقرّبك من { CARD($card) }.
uncovers-a-place =
    { $digs ->
       *[no]
            هذا يحرّر { CARD($card) }، لتضع { CARD($card, form: "gender") ->
                [m] عليه
               *[f] عليها
            } { CARD($other) }.
        [yes]
            هذا يقرّبك من { CARD($card) }، لتضع { CARD($card, form: "gender") ->
                [m] عليه
               *[f] عليها
            } { CARD($other) }.
    }
uncovers-for-home =
    { $digs ->
       *[no]
            هذا يحرّر { CARD($card) }، { CARD($card, form: "gender") ->
                [m] لترفعه
               *[f] لترفعها
            } إلى الأساس.
        [yes]
            هذا يقرّبك من { CARD($card) }، { CARD($card, form: "gender") ->
                [m] لترفعه
               *[f] لترفعها
            } إلى الأساس.
    }
uncovers-to-build =
    { $digs ->
       *[no]
            هذا يحرّر { CARD($card) }، { CARD($card, form: "gender") ->
                [m] لتضعه
               *[f] لتضعها
            } على { CARD($onto) }.
        [yes]
            هذا يقرّبك من { CARD($card) }، { CARD($card, form: "gender") ->
                [m] لتضعه
               *[f] لتضعها
            } على { CARD($onto) }.
    }
makes-a-place =
    { $cell ->
       *[no] هذا يهيئ مكانًا ل{ CARD($card) }.
        [yes] هذا يُفرغ خلية، ويهيئ مكانًا ل{ CARD($card) }.
    }
lets-follow =
    { $cell ->
       *[no] هذا يتيح رفع { CARD($card) } إلى الأساس بعد هذه الورقة.
        [yes] هذا يُفرغ خلية، ويتيح رفع { CARD($card) } إلى الأساس بعد هذه الورقة.
    }
towards-a-run =
    هذا يساعد على إكمال سلسلة في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
towards-a-turn =
    هذا يساعد على كشف ورقة في العمود { $column } خلال { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
towards-a-gap =
    هذا يساعد على إفراغ العمود { $column } خلال { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
towards-home =
    هذا يساعد على رفع { CARD($card) } إلى الأساس في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
prepares = هذا يمهّد لنقلات لاحقة.
first-step = هذه أول خطوة لتحرير ورقة أخرى.
all-that-is-left = هذا كل ما بقي لتجرّبه.
leads-to-a-play = هذا يوصلك إلى ورقة يمكن لعبها.
shows-a-card = هذا يُظهر ورقة لم ترها.
shows-more = هذا يُظهر مزيدًا من المخزون، ويحسن أن تراه قبل أن تختار.
brings-up =
    { $card ->
        [none] هذا يُظهر ورقة يمكن لعبها
       *[other] هذا يُظهر { CARD($card) }
    }{ $draws ->
        [none] { "" }
       *[other]
            { " " }بعد { $draws ->
                [zero] { $draws } سحبة
                [one] سحبة واحدة
                [two] سحبتين
                [few] { $draws } سحبات
                [many] { $draws } سحبة
               *[other] { $draws } سحبة
            }
    }{ $recycled ->
        [yes] ، مع تدوير المهملات.
       *[no] { "." }
    }
keep-to-build =
    أبقِ { CARD($card) }: ستضع { CARD($card, form: "gender") ->
        [m] عليه
       *[f] عليها
    } { CARD($other) }.
deals-cards =
    { $left ->
        [1] هذا يُدخل آخر الأوراق في اللعب.
       *[other] هذا يُدخل أوراقًا جديدة في اللعب.
    }
fills-for-deal = هذا يملأ عمودًا فارغًا، ولا بد من ذلك قبل التوزيع.
completes-a-run = هذا يكمل سلسلة من { SUIT($suit) }، من الملك إلى الآس.
makes-a-run =
    هذا يكوّن سلسلة من { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } من { SUIT($suit) }.
frees-for-column =
    هذا يحرّر { CARD($card) }، { CARD($card, form: "gender") ->
        [m] لتنقله
       *[f] لتنقلها
    } إلى عمود فارغ.
frees-for-card =
    هذا يحرّر { CARD($card) }، { CARD($card, form: "gender") ->
        [m] لتضعه
       *[f] لتضعها
    } على { CARD($onto) }.
digs-for-hidden = هذا يقرّبك من ورقة مخفية في العمود { $column }.
helps-to-empty-column = هذا يساعد على إفراغ العمود { $column }.
arranges-for-deal =
    { $moves ->
        [1] هذا يرتّب الأعمدة للتوزيع التالي.
       *[other]
            هذه واحدة من { $moves ->
                [zero] { $moves } نقلة
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
                [many] { $moves } نقلة
               *[other] { $moves } نقلة
            } لترتيب الأعمدة للتوزيع التالي.
    }
first-step-to-a-run = هذه أول خطوة لتحرير ورقة أو إكمال سلسلة.
longer-run = هذا يكوّن سلسلة أطول من نوع واحد.
must-deal = هذا يأتي بأوراق جديدة، إذ لا تفيد أي نقلة أخرى.
allows-a-deal = هذا يملأ عمودًا، فيتيح التوزيع.
habit-early-deal = التوزيع قبل الأوان
    .tip = التوزيع يدفن كل الأعمدة، فاكشف أولًا ما تستطيع ورتّب سلاسلك بحسب النوع.
habit-column-given-away = التفريط في عمود فارغ
    .tip = استخدم العمود الفارغ لترتيب سلاسلك، ولا تملأه نهائيًا إلا مضطرًا.
habit-broken-run = تفكيك سلسلة من نوع واحد
    .tip = أبقِ السلسلة متصلة، إلا إذا كانت الورقة التي تحرّرها أثمن.
habit-off-suit = البناء على نوع آخر مع توفر النوع نفسه
    .tip = ابنِ على النوع نفسه أولًا: الأوراق المختلطة الأنواع لا تُنقل معًا.
habit-early-home = رفع ورقة متوسطة إلى الأساس قبل الأوان
    .tip = أبقِ الورقة على الطاولة ما دامت ورقة أدنى قد تحتاج إلى البناء عليها.
habit-wasted-column = إعطاء عمود فارغ لورقة غير مناسبة
    .tip = قبل أن تملأ عمودًا، انظر أي ورقة تحرّر أكثر بانتقالها إليه.
habit-emptied-column = إفراغ عمود إلى الأبد
    .tip = لن يملأه شيء بعد ذلك، فأبقِ فيه آخر ورقة لتبني عليها.
habit-full-cells = ملء خلية حين لم يبقَ إلا القليل
    .tip = قبل أن تستخدم إحدى آخر خليتين، اعرف كيف ستفرغها.
habit-buried-card = زيادة دفن ورقة يمكن رفعها إلى الأساس
    .tip = أخرج الأوراق التي تحتاجها الأساسات قبل أن تبني على أعمدتها.
habit-wrong-card = سوء الاختيار بين ورقتين مناسبتين
    .tip = إذا صلحت ورقتان، فانقل التي تحرّر أكثر.
habit-wrong-dig = التنقيب في العمود الخطأ
    .tip = أنفق أماكنك الفارغة على العمود الذي فيه أقرب ورقة يمكن رفعها إلى الأساس.
habit-hasty-draw = السحب حين كان ينبغي لعب ورقة
    .tip = تفقّد الطاولة كلها قبل أن تسحب: قد لا تتكرر الفرصة.
habit-covered-columns = التوزيع قبل الأوان
    .tip = التوزيع يغطي كل الأعمدة، فاكشف أولًا ما تستطيع وارفع الأوراق الآمنة إلى الأساس.
clears-the-table = هذا يُخلي الطاولة.
starts-a-run =
    هذا يبدأ سلسلة من { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
carries-on-the-run =
    هذا يواصل السلسلة، وتأتي بعده { $count ->
        [zero] { $count } ورقة أخرى
        [one] ورقة أخرى
        [two] ورقتان أخريان
        [few] { $count } أوراق أخرى
        [many] { $count } ورقة أخرى
       *[other] { $count } ورقة أخرى
    }.
uncovers-to-climb =
    { $moves ->
        [1]
            هذا يحرّر { CARD($card) }، { CARD($card, form: "gender") ->
                [m] لتلعبه
               *[f] لتلعبها
            } في النقلة التالية.
       *[other]
            هذا يحرّر { CARD($card) }، { CARD($card, form: "gender") ->
                [m] لتلعبه
               *[f] لتلعبها
            } بعد { $moves ->
                [zero] { $moves } نقلة
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
                [many] { $moves } نقلة
               *[other] { $moves } نقلة
            }.
    }
brings-up-a-place =
    { $draws ->
        [none] هذا يُظهر ورقة تضع عليها { CARD($card) }.
       *[other]
            هذا يُظهر، بعد { $draws ->
                [zero] { $draws } سحبة
                [one] سحبة واحدة
                [two] سحبتين
                [few] { $draws } سحبات
                [many] { $draws } سحبة
               *[other] { $draws } سحبة
            }، ورقة تضع عليها { CARD($card) }.
    }
leads-to = هذا يوصلك إلى { CARD($card) }.
keep-for-later = اترك { CARD($card) } لسلسلة لاحقة.
habit-short-run = لعب سلسلة قصيرة مع توفر أطول منها
    .tip = قبل أن تلعب ورقة، تتبّع كل مسار صعودًا ونزولًا إلى آخره.
habit-spent-link = لعب ورقة احتاجتها سلسلة لاحقة
    .tip = عُدّ أوراق كل رتبة. وإذا لم يبقَ لرتبة إلا القليل من الأوراق المجاورة، فادّخره لها.
