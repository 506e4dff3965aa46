hearts = القلوب
hearts-rules =
    { $level ->
        [casual] عادي
       *[strong] قوي
        [expert] خبير
    }{ $goal ->
        [100] { "" }
       *[other] ، حتى { $goal }
    }{ $jack ->
        [yes] ، ولد الديناري
       *[other] { "" }
    }{ $queen ->
        [yes] ، البنت تكسر القلوب
       *[other] { "" }
    }
hearts-rule-jack = ولد الديناري
    .choice =
        { $value ->
           *[no] عادي
            [yes] قيمته { "\u2066" }−10{ "\u2069" }
        }
hearts-rule-queen = ما يكسر القلوب
    .choice =
        { $value ->
           *[no] ورقة قلوب
            [yes] البنت أيضًا
        }
hearts-passed-to = مُرّرت { SEAT($seat, form: "to") }
hearts-played-by =
    { $led ->
        [yes]
            { $seat ->
                [you] افتتحت بها
               *[other] افتتح بها { SEAT($seat) }
            }
       *[no]
            { $seat ->
                [you] لعبتها
               *[other] لعبها { SEAT($seat) }
            }
    }
hearts-taken-by =
    { $last ->
        [yes] الأكلة الأخيرة،{ " " }
       *[no] { "" }
    }{ $seat ->
        [you] أخذتها أنت
       *[other] أخذها { SEAT($seat) }
    }
hearts-winning-card = تأخذ الأكلة
hearts-seat-points =
    { $how ->
        [over] المأخوذ { "\u2066" }{ $points }{ "\u2069" }
        [gain] { "\u2066" }{ $points }{ "\u2069" }
       *[loss] { "\u2066" }+{ $points }{ "\u2069" }
    }
hearts-button =
    { $way ->
       *[left] تمرير لليسار
        [across] تمرير للمقابل
        [right] تمرير لليمين
    }
hearts-arrow =
    { $way ->
       *[left] ←
        [across] ↑
        [right] →
    }
hearts-choose-for = اختر ثلاث أوراق تمرّرها { SEAT($seat, form: "to") }
hearts-last-trick-sign = آخر أكلة
hearts-recalled =
    { $took ->
        [yes]
            { $seat ->
                [you] أخذتها أنت
               *[other] أخذها { SEAT($seat) }
            }
       *[no] { SEAT($seat) }
    }
hearts-suit-sign = القلوب
hearts-suit-state =
    { $broken ->
        [yes] كُسرت
       *[no] لم تُكسر
    }
hearts-to-pass =
    { $way ->
       *[left] مرّر ثلاث أوراق يسارًا، إلى { SEAT($seat) }
        [across] مرّر ثلاث أوراق إلى { SEAT($seat) } المقابل لك
        [right] مرّر ثلاث أوراق يمينًا، إلى { SEAT($seat) }
    }
hearts-to-lead =
    { $first ->
        [yes] افتتح باثنين السباتي
       *[no] الافتتاح لك
    }
hearts-to-follow = العب { SUIT($suit, form: "a") }
hearts-to-discard =
    { $first ->
        [yes] لا { SUIT($suit, form: "bare") } معك: ارمِ ورقة
       *[no] لا { SUIT($suit, form: "bare") } معك: العب أي ورقة
    }
hearts-passed-you = مرّر إليك { SEAT($seat) } الأوراق المحددة.
hearts-hold-hand = لا تمرير في هذه الجولة.
hearts-pass = تمرير { CARD($cards) }
hearts-you-pass = مرّرت { CARD($cards) } { SEAT($to, form: "to") }.
hearts-passes = مرّر { SEAT($seat) } ثلاث أوراق { SEAT($to, form: "to") }.
hearts-you-receive = تسلّمت { CARD($cards) }.
hearts-leads =
    { $seat ->
        [you] افتتحت ب{ CARD($card) }.
       *[other] افتتح { SEAT($seat) } ب{ CARD($card) }.
    }
hearts-now-broken = كُسرت القلوب.
hearts-takes =
    { $seat ->
        [you] أخذت الأكلة
       *[other] أخذ { SEAT($seat) } الأكلة
    }{ $points ->
        [0] { "." }
       *[other] ، ونقاطها { "\u2066" }{ $points }{ "\u2069" }.
    }
hearts-moon =
    { $seat ->
        [you] حققت الكبّوت!
       *[other] حقق { SEAT($seat) } الكبّوت!
    } يُسجَّل على كل من الآخرين { $points }.
hearts-jack-taken = ذهب ولد الديناري { SEAT($seat, form: "to") }.
hearts-points-taken = النقاط المأخوذة: { $shares }.
hearts-seat-card =
    { $spoken ->
        [yes] { SEAT($seat) }، { CARD($card) }.
       *[no] { SEAT($seat) } { "\u2066" }{ $card }{ "\u2069" }
    }
hearts-trick = هذه الأكلة: { SENTENCES($plays) }
hearts-last-trick = الأكلة الأخيرة: { SENTENCES($plays) }
hearts-no-lead = لم يفتتح أحد بعد
hearts-no-trick-yet = لم تؤخذ أي أكلة بعد
hearts-follow = يجب أن تتبع النوع: العب { SUIT($suit, form: "a") }
hearts-no-points = لا تُلعب أوراق النقاط في الأكلة الأولى
hearts-not-broken = لم تُكسر القلوب بعد: افتتح بنوع آخر
hearts-two-must-lead = يجب الافتتاح باثنين السباتي
hearts-pass-three = اختر ثلاث أوراق لتمريرها
hearts-no-passing-now = لا تمرير الآن: العب ورقة واحدة
hearts-pick-three = اختر ثلاث أوراق، ثم اضغط «تمرير»
hearts-pick-a-card = العب ورقة من يدك
hearts-not-a-move =
    { $passing ->
        [yes] { $move } ليست نقلة: اكتب ثلاث أوراق، مثل { "\u2066" }2c+3d+Qs{ "\u2069" }
       *[no] { $move } ليست نقلة: اكتب ورقة، مثل { "\u2066" }Qs{ "\u2069" }
    }
hearts-passes-for-moon = هذا يُبقي لك يدًا قد تحقق الكبّوت.
hearts-passes-queen =
    { $voids ->
        [0] هذا يخلّصك من بنت البستوني.
       *[other] هذا يخلّصك من بنت البستوني، ويُخلي يدك من { SUIT($suits) }.
    }
hearts-passes-high-spade =
    { $voids ->
        [0] هذا يخلّصك من ورقة بستوني قد تأكل البنت.
       *[other] هذا يخلّصك من ورقة بستوني قد تأكل البنت، ويُخلي يدك من { SUIT($suits) }.
    }
hearts-passes-suit =
    { $guards ->
        [0] هذا يُخلي يدك من { SUIT($suits) }.
       *[other]
            هذا يُخلي يدك من { SUIT($suits) }، ويُبقي البنت في حماية { $guards ->
                [zero] { $guards } ورقة
                [one] ورقة واحدة
                [two] ورقتين
                [few] { $guards } أوراق
                [many] { $guards } ورقة
               *[other] { $guards } ورقة
            } من البستوني.
    }
hearts-passes-safest =
    { $guards ->
        [0] هذا يترك لك اليد التي تبدو أبعد عن أخذ النقاط.
       *[other]
            هذا يترك لك اليد التي تبدو أبعد عن أخذ النقاط، ويُبقي البنت في حماية { $guards ->
                [zero] { $guards } ورقة
                [one] ورقة واحدة
                [two] ورقتين
                [few] { $guards } أوراق
                [many] { $guards } ورقة
               *[other] { $guards } ورقة
            } من البستوني.
    }
hearts-only-card = هذه هي الورقة الوحيدة التي يجوز لك لعبها.
hearts-all-taken = هذه الورقة كغيرها، فقد أُخذت كل النقاط.
hearts-shoots = هذا سعي إلى الكبّوت: لا نقاط مع غيرك، وقد تأخذها يدك كلها.
hearts-stops-moon = هذه محاولة لأخذ نقطة، فكل النقاط حتى الآن مع { SEAT($seat) } وقد يحقق الكبّوت.
hearts-guards-moon = هذا احتياط من الكبّوت، فكل النقاط حتى الآن مع { SEAT($seat) }.
hearts-takes-jack = هذا يكسبك ولد الديناري.
hearts-waits-for-jack = هذا يدّخر { CARD($card) } لاصطياد الولد.
hearts-drives-out-queen = هذا يساعد على إخراج بنت البستوني، دون خطر أن تأكلها.
hearts-leads-lowest = لا يمكن أن تأخذ هذه الورقة الأكلة: كل ما بقي مع الآخرين من { SUIT($suit) } أعلى منها.
hearts-leads-last = هذا يُخلي يدك من { SUIT($suit) }، فتستطيع رمي أوراقك حين يُلعب هذا النوع.
hearts-leads-low = هذه الورقة صغيرة، والأرجح أن يضطر أحدهم إلى لعب أعلى منها.
hearts-leads-early = هذا يصرف ورقة من { SUIT($suit) } ما دام الأرجح أن يتبع الجميع النوع.
hearts-leads-cheapest = هذا هو الافتتاح الذي يبدو أقل كلفة، الآن ولاحقًا.
hearts-throws-queen = هذا يعطي بنت البستوني لغيرك.
hearts-throws-high-spade = هذا يخلّصك من ورقة بستوني قد تأكل البنت.
hearts-throws-point = هذا يعطي نقطة لغيرك.
hearts-throws-last = هذا يخلّصك من آخر ما معك من { SUIT($suit) }.
hearts-throws-winner = هذا يخلّصك من ورقة قد تأخذ أكلة لاحقًا.
hearts-throws-spare = هذا يخلّصك من ورقة يمكنك الاستغناء عنها.
hearts-drops-queen = هذا يُسقط البنت تحت ورقة بستوني أعلى.
hearts-ducks =
    { $highest ->
        [yes] هذه أعلى ورقة معك لا يمكن أن تأخذ الأكلة.
       *[no] لا يمكن أن تأخذ هذه الورقة الأكلة.
    }
hearts-high-on-clean-trick = هذا يصرف ورقة أعلى في أكلة بلا نقاط.
hearts-high-on-first-trick = هذا يصرف ورقة أعلى في الأكلة الأولى، حيث تُمنع النقاط.
hearts-must-take = هذه أنسب ورقة تستغني عنها، فالأكلة لك على أي حال.
hearts-may-be-beaten = هذه أصغر أوراقك، ومعها أكبر فرصة لأن يلعب غيرك أعلى منها.
hearts-under-queen = هذا يُبقيك تحت بنت البستوني.
hearts-pays-now =
    { $certain ->
        [yes] هذا يأخذ هذه الأكلة، للتخلص من ورقة قد تكلّفك أكثر لاحقًا.
       *[no] هذا يخاطر بأخذ هذه الأكلة، للتخلص من ورقة قد تكلّفك أكثر لاحقًا.
    }
hearts-high-now = هذا يصرف الآن ورقة قد تأخذ نقاطًا لاحقًا.
hearts-odds =
    { $event ->
       *[trick] احتمال أخذ هذه الأكلة
        [queen] احتمال أخذ البنت
        [jack] احتمال كسب الولد
        [moon] احتمال تحقيق الكبّوت
        [their-moon] احتمال أن يحقق غيرك الكبّوت
        [clean] احتمال عدم أخذ أي نقطة
    }: { $yours }% بنقلتك، و{ $better }% بالنقلة الأفضل.
