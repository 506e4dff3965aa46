pyramid = الهرم
    .line = أزواج مجموعها 13، مع التدوير مرتين
pyramid-rules = تدوير مرتين
pyramid-discard = كومة الأوراق المُزالة
pyramid-discard-place = تأتي الملوك والأزواج إلى هنا بعد إزالتها
pyramid-removed-already = سبقت إزالة { CARD($card) }
pyramid-only-tops = لا يُلعب من المخزون والمهملات إلا الورقة العليا
pyramid-choose-partner = اختر ورقة مكمّلة ل{ CARD($card) }
pyramid-needs =
    { $rank ->
        [0] يُزال الملك وحده
       *[other]
            { CARD($card, form: "gender") ->
                [m] يحتاج
               *[f] تحتاج
            } { CARD($card) } إلى { RANK($rank) } ليكون المجموع 13
    }
pyramid-remove = إزالة { CARD($cards) }
pyramid-removed = أزلت { CARD($cards) }.
pyramid-waste-shows =
    { $card ->
        [none] كومة المهملات فارغة.
       *[other] في أعلى المهملات { CARD($card) }.
    }
pyramid-stuck = لا ورقة في المخزون أو المهملات تكمّل ورقة حرة في الهرم.
pyramid-stuck-buried = الورقة التي تحتاجها مدفونة في المهملات، وقد نفدت مرات التدوير.
pyramid-clears = هذا يزيل آخر ما في الهرم.
pyramid-helps-uncover = هذا يترك ورقة واحدة فقط فوق { CARD($card) }.
pyramid-king-is-safe = هذا آمن، فلا ورقة تحتاج إلى ملك.
pyramid-thins = هذا يقلل أوراق المخزون والمهملات.
pyramid-leads-to-pair = هذا يوصلك إلى زوج.
pyramid-leads-to-buried = هذا يوصلك إلى ورقة مدفونة في المهملات.
pyramid-digs-out =
    هذا يستخرج { CARD($card) }، { CARD($card, form: "gender") ->
        [m] وستحتاج إليه
       *[f] وستحتاج إليها
    } لإزالة { CARD($partner) }.
pyramid-brings-up =
    { $what ->
       *[cards]
            { $waiting ->
                [none] هذا يُظهر { CARD($cards) }
               *[other] هذا يُظهر { CARD($cards) } من أجل { CARD($waiting) }
            }
        [unseen]
            { $waiting ->
                [none] هذا يُظهر ورقة يمكن إزالتها
               *[other] هذا يُظهر ورقة مكمّلة ل{ CARD($waiting) }
            }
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
pyramid-leave = اترك { CARD($cards) }، وإلا فلن تجد ورقة مكمّلة ل{ CARD($stranded) }.
pyramid-keep =
    أبقِ { CARD($card) }: { CARD($card, form: "gender") ->
        [m] ستزيله
       *[f] ستزيلها
    } مع { CARD($partner) }.
pyramid-needless-pair = جمع ورقتي المخزون والمهملات مع حاجة الهرم إلى إحداهما
    .tip = المطلوب إزالة الهرم وحده، فأبقِ الأوراق التي ما زال يحتاجها.
pyramid-spent-spare = استهلاك ورقة من خارج الهرم مع وجود المكمّلة فيه
    .tip = اجمع ورقتين من الهرم قبل أن تستخدم ورقة من المخزون أو المهملات.
pyramid-wrong-twin = سوء الاختيار بين ورقتين متساويتين
    .tip = خذ التي تغطي أوراقًا أكثر من رتبتها ومن رتبة مكمّلتها.
pyramid-stranded-card = حرمان ورقة مدفونة من مكمّلتها
    .tip = عُدّ المكمّلات المتبقية: لا تستفيد الورقة من مكمّلة فوقها أو تحتها.
pyramid-overlooked-pair = إغفال زوج
    .tip = انظر إلى المخزون والمهملات قبل أن تسحب: قد لا تعود أوراقهما.
