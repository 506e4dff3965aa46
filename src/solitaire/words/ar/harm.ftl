harm-dealt = هذا توزيع قبل الأوان: كان يمكن أولًا وضع { CARD($card) } على { CARD($onto) }.
harm-drawn-past =
    هذا السحب يتخطى { CARD($card) }، وكان يمكن { CARD($card, form: "gender") ->
        [m] لعبه
       *[f] لعبها
    }.
harm-run-ended = هذا يُنهي السلسلة، وكان يمكن مواصلتها ب{ CARD($card) }.
harm-elsewhere =
    { $climbs ->
       *[no] كان ينبغي وضع { CARD($card) } على { CARD($onto) } بدلًا من ذلك.
        [yes] كان ينبغي لعب { CARD($card) } لاحقًا، بعد { CARD($onto) }.
    }
harm-left-table =
    { $home ->
       *[yes]
            هذا يرفع { CARD($card) } إلى الأساس قبل الأوان: كنت تحتاج إلى وضع { CARD($other) } { CARD($card, form: "gender") ->
                [m] عليه
               *[f] عليها
            }.
        [no]
            بوضع { CARD($card) } في خلية، لم يعد ممكنًا وضع { CARD($other) } { CARD($card, form: "gender") ->
                [m] عليه
               *[f] عليها
            }.
    }
harm-place = هذا يشغل فوق { CARD($onto) } المكان الذي كان لازمًا ل{ CARD($other) }.
harm-buried =
    { $home ->
       *[no]
            هذا يدفن { CARD($card) }، وكان ينبغي { CARD($card, form: "gender") ->
                [m] نقله
               *[f] نقلها
            } أولًا.
        [yes]
            هذا يدفن { CARD($card) }، وكان ينبغي { CARD($card, form: "gender") ->
                [m] رفعه
               *[f] رفعها
            } إلى الأساس أولًا.
    }
harm-column = هذا يشغل العمود الفارغ الذي كان لازمًا ل{ CARD($other) }.
harm-cell = هذا يشغل خلية كانت لازمة ل{ CARD($other) }.
harm-stock-shifted = من دون { CARD($card) } يتغير ما يظهر من المخزون، ويتعذر الوصول إلى { CARD($other) }.
harm-stock-order = أخذ { CARD($card) } من المهملات الآن يغيّر الأوراق التي تظهر في الدورة التالية.
harm-pair-passed = هذا السحب يتخطى زوجًا: { CARD($cards) }.
harm-partner = كان ينبغي جمع { CARD($card) } مع { CARD($other) }.
