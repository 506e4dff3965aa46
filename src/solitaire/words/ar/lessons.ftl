lesson-first-moves = النقلات الأولى
    .moral = هذه هي النقلات الأولى. وأثناء اللعب، يريك زر «تلميح» نقلة جيدة متى شئت.
lesson-loses = لا يمكن الفوز بهذه التوزيعة من هنا.
lesson-rule-alternate = تُبنى الأعمدة تنازليًا، أحمر على أسود وأسود على أحمر.
lesson-rule-in-suit = تُبنى الأعمدة تنازليًا من النوع نفسه.
lesson-rule-any-suit = تُبنى الأعمدة تنازليًا من أي نوع.
lesson-rule-groups = يمكن نقل أي ورقة مكشوفة مع كل ما فوقها.
lesson-rule-runs = تُنقل السلسلة دفعة واحدة.
lesson-rule-suited-runs = لا تُنقل الأوراق معًا إلا إذا كانت من نوع واحد.
lesson-rule-whole-suits = يخرج النوع متى تسلسل من الملك إلى الآس.
lesson-rule-home = تفوز برفع كل نوع إلى أساسه، من الآس صعودًا.
lesson-rule-any-base = هنا يبدأ أساس كل نوع بالرتبة التي وُزّعت على الأساس.
lesson-rule-kings = لا يملأ العمود الفارغ إلا ملك.
lesson-rule-cells = تتسع الخلية لورقة واحدة، أيًا كانت.
lesson-rule-reserve = يُظهر الاحتياطي ورقة واحدة كل مرة.
lesson-rule-draw = في المخزون أوراق أخرى.
lesson-rule-waste = يمكن لعب الورقة التي سحبتها.
lesson-rule-deal = إذا نفدت النقلات، فوزّع أوراقًا أخرى.
lesson-rule-climb = أخلِ الطاولة بلعب ورقة أعلى أو أدنى برتبة واحدة.
lesson-rule-pairs = أزل الهرم بأزواج مجموع كل منها 13.
lesson-rule-lone-kings = الملك وحده يساوي 13.
lesson-build = ضع { CARD($card) } على { CARD($onto) }.
lesson-pair = اجمع { CARD($card) } مع { CARD($onto) }.
lesson-play = العب { CARD($card) }.
lesson-send-home = ارفع { CARD($card) } إلى الأساس.
lesson-tap-stock = انقر المخزون.
lesson-draw = اضغط «سحب».
lesson-turn = اكشف ورقة مخفية.
lesson-uncover = حرّر { CARD($card) }.
lesson-uncover-no-cell = حرّر { CARD($card) } دون أن تملأ خلية.
lesson-join =
    ضع { CARD($card) } على ورقة من { CARD($card, form: "gender") ->
        [m] نوعه
       *[f] نوعها
    }.
lesson-complete = أكمل نوعًا.
lesson-longer-run = تصلح ورقتان. العب التي تبدأ السلسلة الأطول.
lesson-two-fit = تصلح ورقتان فوق { CARD($onto) }. انقل أفضلهما.
lesson-left =
    هذا يترك { CARD($card) } في { CARD($card, form: "gender") ->
        [m] مكانه
       *[f] مكانها
    }.
lesson-left-apart = هذا لا يجمع بين { CARD($card) } و{ CARD($onto) }.
lesson-left-out = هذا يترك { CARD($card) } على الطاولة.
lesson-left-stock = هذا مسموح أيضًا. لكن جرّب المخزون الآن.
lesson-left-covered = هذا لا يحرّر { CARD($card) }.
lesson-left-in-cell = هذا يترك { CARD($card) } في الخلية.
lesson-left-no-gap = هذا لا يترك لك عمودًا فارغًا.
lesson-left-hidden =
    هذا يترك { CARD($card) } فوق { $count ->
        [zero] { $count } ورقة مخفية
        [one] ورقة مخفية
        [two] ورقتين مخفيتين
        [few] { $count } أوراق مخفية
        [many] { $count } ورقة مخفية
       *[other] { $count } ورقة مخفية
    }.
lesson-taken-hidden =
    شُغل الآن المكان فوق { CARD($onto) }، { CARD($card, form: "gender") ->
        [m] فيبقى
       *[f] فتبقى
    } { CARD($card) } فوق { $count ->
        [zero] { $count } ورقة مخفية
        [one] ورقة مخفية
        [two] ورقتين مخفيتين
        [few] { $count } أوراق مخفية
        [many] { $count } ورقة مخفية
       *[other] { $count } ورقة مخفية
    }.
lesson-taken-covered =
    شُغل الآن المكان فوق { CARD($onto) }، { CARD($card, form: "gender") ->
        [m] فيبقى
       *[f] فتبقى
    } { CARD($card) } فوق { CARD($other) }.
lesson-turned = هذا يكشف ورقة مخفية.
lesson-cost-a-cell = هذا يحرّر الورقة، لكنه يشغل خلية. الخلايا المتبقية: { $count }.
lesson-mixed = { CARD($card) } و{ CARD($other) } من نوعين مختلفين، فلا يمكن نقلهما معًا.
lesson-run-goes =
    تبدأ ب{ CARD($card) } سلسلة من { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
lesson-run-ends =
    لا شيء يصلح فوق { CARD($card) }، فتنتهي السلسلة عند { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
lesson-go-on = تصلح ورقتان. العب التي تتيح مواصلة السلسلة.
lesson-dead-end = لا شيء يصلح فوق { CARD($card) }، ولا يوجد مخزون، فانتهت اللعبة.
lesson-partner-gone =
    بعد إزالة { CARD($onto) } لم تبقَ ورقة مكمّلة ل{ CARD($card) }، { CARD($card, form: "gender") ->
        [m] وما زال
       *[f] وما زالت
    } فوق { CARD($other) }.
lesson-first-minute = الدقيقة الأولى
    .moral = هذه هي اللعبة كلها: اكشف كل الأوراق، وارفعها إلى الأساسات.
lesson-first-minute-idea = انقر الأوراق أو جرّها لتبني تنازليًا، أحمر على أسود وأسود على أحمر.
lesson-turn-first = اكشف ورقة أولًا
    .moral = إن كان لك الخيار، فالعب النقلة التي تكشف ورقة مخفية.
lesson-turn-first-idea = الأوراق المخفية تقف بينك وبين الفوز.
lesson-deepest = الكومة الأعمق أولًا
    .moral = إذا كشفت كل من نقلتين ورقة، فابدأ حيث الأوراق المخفية أكثر.
lesson-deepest-idea = عُدّ الأوراق المخفية.
lesson-deeper =
    كان هذا العمود يخفي { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، والآخر { $fewer ->
        [zero] { $fewer } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $fewer } أوراق
        [many] { $fewer } ورقة
       *[other] { $fewer } ورقة
    } فقط.
lesson-which-king = أي ملك؟
    .moral = أعطِ العمود الفارغ للملك الذي يغطي أوراقًا مخفية.
lesson-two-kings = ملكان يريدان العمود الفارغ. انقل أفضلهما.
lesson-column-taken =
    شُغل العمود الآن، { CARD($card, form: "gender") ->
        [m] فيبقى
       *[f] فتبقى
    } { CARD($card) } فوق { $count ->
        [zero] { $count } ورقة مخفية
        [one] ورقة مخفية
        [two] ورقتين مخفيتين
        [few] { $count } أوراق مخفية
        [many] { $count } ورقة مخفية
       *[other] { $count } ورقة مخفية
    }.
lesson-hold-back = متى تؤجل ورقة
    .moral = ما دامت لديك دورات كافية، فاترك الورقة في المهملات حتى تحتاجها أخرى.
lesson-hold-back-idea = ستعود أوراق المهملات في الدورة التالية.
lesson-play-or-draw = يمكن وضع { CARD($card) } على { CARD($onto) }. أتلعب أم تسحب؟
lesson-twin-blocked =
    ثم تكشف { CARD($card) }، فتجد { CARD($other) } قد { CARD($card, form: "gender") ->
        [m] أخذ مكانه
       *[f] أخذت مكانها
    }.
lesson-twin-fits =
    ثم تكشف { CARD($card) }، فتجد { CARD($card, form: "gender") ->
        [m] مكانه
       *[f] مكانها
    } ما زال خاليًا.
lesson-take-back = العودة من الأساس
    .moral = الورقة التي رُفعت إلى الأساس قبل الأوان يمكن أن تعود لتحمل أخرى.
lesson-take-back-idea = يمكن أن تعود الورقة من الأساس.
lesson-make-a-place = هيّئ مكانًا ل{ CARD($card) }.
lesson-one-pass = حين تكون الدورة واحدة
    .moral = حين تكون الدورات محدودة، لا تتخطَّ بالسحب ورقة تحتاجها أخرى.
lesson-one-pass-idea = في هذه اللعبة دورة واحدة للمخزون.
lesson-buried-for-good = دفنت الآن { CARD($card) }، ولا توجد دورة ثانية.
lesson-recycle = قبل التدوير
    .moral = حين تكون الدورات محدودة، العب كل ما تستطيع قبل التدوير.
lesson-recycle-idea = المخزون فارغ، وبقي تدوير واحد.
lesson-best-move = ابحث عن أفضل نقلة.
lesson-recycle-spent =
    هذا يستهلك آخر تدوير، وصار بينك وبين { CARD($card) } { $count ->
        [zero] { $count } سحبة
        [one] سحبة واحدة
        [two] سحبتان
        [few] { $count } سحبات
        [many] { $count } سحبة
       *[other] { $count } سحبة
    }.
lesson-frees-next =
    هذا يحرّر { CARD($card) }، ويمكن { CARD($card, form: "gender") ->
        [m] لعبه
       *[f] لعبها
    } أيضًا.
lesson-dig = نقّب عن الورقة التالية
    .moral = ركّز على الأعمدة التي فيها ورقة يمكن رفعها إلى الأساس ولا يغطيها إلا القليل.
lesson-dig-idea = ابحث عن ورقة يمكن رفعها إلى الأساس.
lesson-freed =
    هذا يحرّر { CARD($card) } { CARD($card, form: "gender") ->
        [m] لترفعه
       *[f] لترفعها
    } إلى الأساس.
lesson-cells = أبقِ خلاياك فارغة
    .moral = أفرغ الخلية متى استطعت، واعرف كيف ستفرغها قبل أن تملأها.
lesson-cells-idea = كل خلية ممتلئة تقصّر السلاسل التي يمكنك نقلها.
lesson-cell-back = هذا يعيد إليك خلية.
lesson-taken-cell =
    شُغل الآن المكان فوق { CARD($onto) }، { CARD($card, form: "gender") ->
        [m] فيبقى
       *[f] فتبقى
    } { CARD($card) } في الخلية.
lesson-last-cell = استخدم آخر خلية بحيث تستعيد واحدة فورًا.
lesson-cells-full = امتلأت الآن كل الخلايا، ولا يمكن إخراج أي ورقة منها.
lesson-empty-column = قيمة العمود الفارغ
    .moral = اسعَ إلى عمود فارغ. فهو يتسع لسلسلة كاملة، ويضاعف طول كل نقلة.
lesson-empty-column-idea = العمود الفارغ يضاعف عدد الأوراق التي يمكن نقلها.
lesson-run-moves =
    بوجود عمود فارغ، تنقل { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } دفعة واحدة.
lesson-run-too-long = دون عمود فارغ، تكون السلسلة التي تبدأ ب{ CARD($card) } أطول من أن تُنقل إلى { CARD($onto) }.
lesson-not-yet-home = لم يحن وقت الأساس
    .moral = لا تتقدم كثيرًا برفع نوع واحد ما دامت أوراق أدنى تحتاج إليه.
lesson-better-than-home = يمكن رفع { CARD($card) } إلى الأساس. ابحث عن نقلة أفضل.
lesson-home-too-soon = بعد رفع { CARD($onto) } إلى الأساس، لا سبيل لإخراج { CARD($card) } من الخلية.
lesson-in-suit = ابنِ على النوع نفسه
    .moral = ابنِ على النوع نفسه متى استطعت، لتبقى سلاسلك قابلة للنقل.
lesson-two-places = هناك مكانان ل{ CARD($card) }. اختر أحدهما.
lesson-move-as-one = تنتقل الأوراق دفعة واحدة، وتنكشف ورقة مخفية.
lesson-pinned = { CARD($card) } من نوع آخر، فلم يعد ممكنًا نقل { CARD($other) } عن الأوراق المخفية.
lesson-deal-last = رتّب قبل أن توزّع
    .moral = ضُمّ كل ما تستطيع إلى نوعه قبل أن توزّع.
lesson-deal-last-idea = التوزيع يغطي كل الأعمدة.
lesson-before-deal = هل بقي ما تفعله قبل التوزيع؟
lesson-joined =
    هذا يضم { CARD($card) } إلى { CARD($card, form: "gender") ->
        [m] نوعه
       *[f] نوعها
    }.
lesson-dealt-apart = التوزيع يدفن { CARD($card) } و{ CARD($onto) } قبل أن تضمهما.
lesson-whole-runs = أبقِ سلاسلك كاملة
    .moral = املأ العمود بورقة منفردة أو بسلسلة كاملة، لا بجزء من سلسلة.
lesson-whole-runs-idea = لا يمكنك التوزيع ما دام هناك عمود فارغ.
lesson-fill = املأه دون أن تضر بسلاسلك.
lesson-runs-whole = ما زالت كل السلاسل كاملة، ويمكنك التوزيع.
lesson-parted = هذا يفصل { CARD($card) } عن { CARD($onto) }، ثم يدفنهما التوزيع.
lesson-left-gap = ما زال هناك عمود فارغ، فلا يمكنك التوزيع.
lesson-rule-free-tiles = تكون القطعة حرة إذا لم يكن فوقها شيء وخلا أحد جانبيها.
lesson-match = طابق هاتين القطعتين.
lesson-left-tiles = هذا الزوج مسموح أيضًا. لكن طابق الآن القطعتين المحددتين.
lesson-three-free = هناك ثلاث قطع حرة مثل القطعة المحددة. طابق اثنتين منها بحيث تتحرر.
lesson-still-blocked = هذا يترك القطعة المحددة محجوزة.
lesson-rule-jump = يقفز الوتد فوق جاره، فيأكله.
lesson-jump = اقفز إلى المركز.
lesson-left-peg = هذه القفزة مسموحة أيضًا. لكن اقفز الآن بالوتد المحدد.
lesson-rule-one-peg = تفوز إذا بقي وتد واحد.
lesson-find-jump = ابحث عن القفزة التي تحقق ذلك.
lesson-stranded =
    هذا يترك { $count ->
        [zero] { $count } وتد
        [one] وتدًا واحدًا
        [two] وتدين
        [few] { $count } أوتاد
        [many] { $count } وتدًا
       *[other] { $count } وتد
    } بلا أي قفزة.
lesson-rule-call = الاثنين أصغر الأوراق، والآس أكبرها.
lesson-rule-gone = الورقة التي خرجت لا تعود.
lesson-call = أيهما أرجح: أن تكون الورقة التالية أكبر من { CARD($card) } أم أصغر؟
lesson-odds = كان بين الأوراق المتبقية { $higher } أكبر و{ $lower } أصغر.
lesson-rule-pass = تبدأ الجولة بالتمرير.
lesson-pass = اختر هذه الأوراق الثلاث، ومرّرها.
lesson-left-pass = يمكن تمرير أي ثلاث أوراق. لكن مرّر الآن الأوراق المحددة.
lesson-rule-trick = اتبع النوع. أعلى ورقة تأخذ الأكلة.
lesson-duck = النقاط تضرك، فلا تأخذ هذه الأكلة.
lesson-took-points =
    هذا يأخذ الأكلة، وفيها { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
lesson-rule-void = إن لم تستطع اتباع النوع، فالعب أي ورقة.
lesson-shed = تخلّص من أكثر أوراقك كلفة.
lesson-kept-queen =
    هذا يُبقي معك { CARD($card) }، { CARD($card, form: "gender") ->
        [m] وقيمته
       *[f] وقيمتها
    } 13.
lesson-rule-melds = التشكيلة ثلاث أوراق أو أكثر من رتبة واحدة، أو متتالية من نوع واحد.
lesson-take =
    خذ { CARD($card) } إن اكتملت { CARD($card, form: "gender") ->
        [m] به
       *[f] بها
    } تشكيلة.
lesson-left-meld =
    هذا يفوّت { CARD($card) }، وكانت ستكتمل { CARD($card, form: "gender") ->
        [m] به
       *[f] بها
    } تشكيلة.
lesson-rule-deadwood = ما بقي خارج التشكيلات زوائد، وتُحسب عليك.
lesson-discard = ارمِ الورقة التي تترك لك أقل الزوائد.
lesson-more-deadwood = من دون { CARD($card) } كانت زوائدك ستقل إلى { $count }.
lesson-rule-knock = إذا كانت زوائدك 10 أو أقل فيمكنك الدقّ، فتنتهي الجولة.
lesson-knock = اختر { CARD($card) }، ثم دُقّ.
lesson-no-knock = تستمر الجولة، وكان يمكنك الدقّ بزوائد { $count }.
lesson-rule-match = طابق نوع الورقة العليا أو رتبتها.
lesson-rule-eights = الثمانية توضع على أي ورقة.
lesson-sure-out = العب بحيث تضمن أن تصلح ورقتك الأخيرة.
lesson-may-not-fit =
    هذا يُبقي معك { CARD($card) }، وقد لا { CARD($card, form: "gender") ->
        [m] يصلح
       *[f] تصلح
    }.
