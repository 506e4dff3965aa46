gin-rummy = جِن رامي
gin-rules =
    { $level ->
        [casual] عادي
       *[strong] قوي
        [expert] خبير
    }{ $goal ->
        [100] { "" }
       *[other] ، حتى { $goal }
    }{ $oklahoma ->
        [yes] ، أوكلاهوما
       *[other] { "" }
    }
gin-rule-oklahoma = حد الدقّ
    .choice =
        { $value ->
           *[no] 10 أو أقل
            [yes] المكشوفة (أوكلاهوما)
        }
gin-set =
    { $count ->
       *[3] { RANK($rank, form: "three") }
        [4] { RANK($rank, form: "four") }
    }
gin-run = سلسلة { CARD($high, form: "suit") } من { RANK($low, form: "the") } إلى { CARD($high, form: "rank") }
gin-group =
    { $kind ->
        [set] مجموعة
        [run] سلسلة
        [laid-off] تركيب
        [known] في يده
       *[deadwood] زوائد
    }
gin-in = ضمن { $meld }
gin-unmelded =
    { $kind ->
        [laid-off] ورقة مركّبة
       *[deadwood] من الزوائد
    }
gin-new-card =
    { $action ->
        [take] أخذتها للتو
       *[draw] سحبتها للتو
    }
gin-seat-deadwood = الزوائد { $deadwood }
gin-seat-action =
    { $action ->
       *[draw] سحب ورقة
        [take] أخذ المكشوفة
        [pass] مرّر
    }
gin-limit =
    { $most ->
        [0] جِن فقط
       *[other] حد الدقّ { $most }
    }{ $doubled ->
        [yes] ، نقاط مضاعفة
       *[no] { "" }
    }
gin-take-it = أخذ
gin-pass-button = تمرير
gin-discard-button = رمي
gin-knock-button = دقّ
gin-gin-button = جِن!
gin-take-or-pass = خذ الورقة المكشوفة، أو مرّر
gin-both-passed = مرّر كلاكما، فاسحب من المخزون
gin-draw-or-take = اسحب ورقة، أو خذ المرمية
gin-last-turn = الدور الأخير.
gin-to-discard = اختر ورقة لترميها
gin-can-knock =
    { $deadwood ->
        [0] جِن! اختر ما ترميه
       *[other] يمكنك الدقّ بزوائد { $deadwood }: اختر ما ترميه
    }
gin-take = أخذ { CARD($card) }
gin-pass = التمرير دون أخذ { CARD($card) }
gin-discard = رمي { CARD($card) }
gin-knock = الدقّ مع رمي { CARD($card) }
gin-go-gin = إعلان جِن مع رمي { CARD($card) }
gin-passes =
    { $seat ->
        [you] مرّرت دون أخذ { CARD($card) }.
       *[other] مرّر { SEAT($seat) } دون أخذ { CARD($card) }.
    }
gin-draws = سحب { SEAT($seat) } من المخزون.
gin-takes = أخذ { SEAT($seat) } { CARD($card) }.
gin-you-draw =
    { $action ->
        [take] أخذت { CARD($card) }.
       *[draw] سحبت { CARD($card) }.
    }
gin-you-meld =
    { $action ->
        [take] أخذت { CARD($card) }، فصار لديك { $meld }.
       *[draw] سحبت { CARD($card) }، فصار لديك { $meld }.
    }
gin-discards =
    { $seat ->
        [you] رميت { CARD($card) }.
       *[other] رمى { SEAT($seat) } { CARD($card) }.
    }
gin-deadwood = الزوائد { $deadwood }.
gin-shows =
    { $seat ->
        [you]
            { $count ->
                [0] ليس لديك تشكيلات.
               *[other] كشفت { $melds }.
            }
       *[other]
            { $count ->
                [0] ليس لدى { SEAT($seat) } تشكيلات.
               *[other] كشف { SEAT($seat) } { $melds }.
            }
    }
gin-lays-off =
    { $seat ->
        [you] ركّبت { CARD($cards) }.
       *[other] ركّب { SEAT($seat) } { CARD($cards) }.
    }
gin-goes-gin =
    { $seat ->
        [you] أعلنت جِن، فكسبت { $bonus } ومعها { $against } عن الزوائد.
       *[other] أعلن { SEAT($seat) } جِن، فكسب { $bonus } ومعها { $against } عن الزوائد.
    }
gin-wins =
    { $seat ->
        [you] دققت بزوائد { $deadwood } مقابل { $against }، فكسبت { $points }.
       *[other] دقّ { SEAT($seat) } بزوائد { $deadwood } مقابل { $against }، فكسب { $points }.
    }
gin-knocks =
    { $seat ->
        [you] دققت بزوائد { $deadwood }.
       *[other] دقّ { SEAT($seat) } بزوائد { $deadwood }.
    }
gin-undercuts =
    { $seat ->
        [you] قلبت الطاولة بزوائد { $deadwood }، فكسبت { $points }.
       *[other] قلب { SEAT($seat) } الطاولة بزوائد { $deadwood }، فكسب { $points }.
    }
gin-doubled = الورقة المكشوفة بستوني، فيتضاعف ذلك إلى { $points }.
gin-drawn-hand = بقيت ورقتان في المخزون، فانتهت الجولة بالتعادل.
gin-not-a-move = { $move } ليست نقلة: اكتب { "\u2066" }draw{ "\u2069" } أو { "\u2066" }take{ "\u2069" } أو { "\u2066" }pass{ "\u2069" } أو { "\u2066" }7h{ "\u2069" } أو { "\u2066" }knock-7h{ "\u2069" }
gin-drawn-already = سحبت بالفعل: ارمِ الآن ورقة
gin-straight-back = لا يمكن رمي الورقة التي أخذتها للتو
gin-too-much =
    { $most ->
        [0] هذا يترك زوائد قيمتها { $deadwood }: لا يُنهي هذه الجولة إلا جِن
       *[other] هذا يترك زوائد قيمتها { $deadwood }: الدقّ يتطلب { $most } أو أقل
    }
gin-pick-discard-first = اختر أولًا الورقة التي سترميها
gin-pick-a-card = ضع ورقة من يدك على كومة الرمي
gin-must-draw = هذا كل ما يمكنك فعله، فقد مرّر كلاكما.
gin-leaves =
    { $melds ->
        [yes]
            هذا يترك { CARD($card) }: { CARD($card, form: "gender") ->
                [m] يدخل
               *[f] تدخل
            } في تشكيلة، لكن المكسب ضئيل.
       *[no]
            هذا يترك { CARD($card) }، إذ لا { CARD($card, form: "gender") ->
                [m] يكوّن
               *[f] تكوّن
            } تشكيلة مع أوراقك.
    }
gin-makes-meld =
    { $ending ->
       *[none] هذا يكوّن { $meld }.
        [knock] هذا يكوّن { $meld } ويتيح لك الدقّ.
        [gin] هذا يكوّن { $meld } ويحقق لك جِن.
    }
gin-allows =
    { $ending ->
       *[knock] هذا يتيح لك الدقّ.
        [gin] هذا يحقق لك جِن.
    }
gin-cuts-deadwood =
    { $outs ->
        [0] هذا يخفض زوائدك إلى { $deadwood } بعد رمي { CARD($card) }.
       *[other]
            هذا يخفض زوائدك إلى { $deadwood } بعد رمي { CARD($card) }، وتكتمل تشكيلة الورقة المأخوذة إن جاءتك { $outs ->
                [zero] واحدة من { $outs } ورقة لم تظهر
                [one] ورقة بعينها لم تظهر
                [two] إحدى ورقتين لم تظهرا
                [few] واحدة من { $outs } أوراق لم تظهر
                [many] واحدة من { $outs } ورقة لم تظهر
               *[other] واحدة من { $outs } ورقة لم تظهر
            }.
    }
gin-takes-chances =
    { $outs ->
        [0] هذه أثمن من ورقة مجهولة.
       *[other]
            هذا يعطيك ورقة تكتمل تشكيلتها إن جاءتك { $outs ->
                [zero] واحدة من { $outs } ورقة لم تظهر
                [one] ورقة بعينها لم تظهر
                [two] إحدى ورقتين لم تظهرا
                [few] واحدة من { $outs } أوراق لم تظهر
                [many] واحدة من { $outs } ورقة لم تظهر
               *[other] واحدة من { $outs } ورقة لم تظهر
            }.
    }
gin-ends-hand = هذا يُنهي الجولة وزوائدك { $deadwood } فقط.
gin-earns-bonus = هذا يكسبك { $bonus } وكل زوائد الشمال، ولا يمكن قلب الطاولة عليك.
gin-leaves-least = هذا يترك زوائد قيمتها { $deadwood }، وهي أقل ما يمكن.
gin-keeps =
    هذا يُبقي { CARD($card) }، وتكتمل { CARD($card, form: "gender") ->
        [m] تشكيلته
       *[f] تشكيلتها
    } إن جاءتك { $outs ->
        [zero] واحدة من { $outs } ورقة لم تظهر
        [one] ورقة بعينها لم تظهر
        [two] إحدى ورقتين لم تظهرا
        [few] واحدة من { $outs } أوراق لم تظهر
        [many] واحدة من { $outs } ورقة لم تظهر
       *[other] واحدة من { $outs } ورقة لم تظهر
    }.
gin-is-safer =
    هذا أكثر أمانًا من رمي { CARD($card) }، فحاجة الشمال { CARD($card, form: "gender") ->
        [m] إليه
       *[f] إليها
    } أرجح.
gin-keeps-chances = هذا يترك زوائد قيمتها { $deadwood }، مع فرص جيدة في السحبات القادمة.
gin-is-dead = هذا آمن: لا يمكن أن يكون مع الشمال ورقتان تكوّنان تشكيلة مع هذه الورقة.
gin-waits-for-gin =
    هذا يواصل اللعب طلبًا لجِن، ويتحقق إن جاءتك { $outs ->
        [zero] واحدة من { $outs } ورقة لم تظهر
        [one] ورقة بعينها لم تظهر
        [two] إحدى ورقتين لم تظهرا
        [few] واحدة من { $outs } أوراق لم تظهر
        [many] واحدة من { $outs } ورقة لم تظهر
       *[other] واحدة من { $outs } ورقة لم تظهر
    }.
gin-waits = هذا يواصل اللعب بزوائد { $deadwood }: الدقّ الآن قد يكسب القليل، أو تنقلب به الطاولة عليك.
gin-odds =
    { $event ->
       *[hand] احتمال الفوز بالجولة
        [gin] احتمال تحقيق جِن
        [undercut] احتمال قلب الطاولة على الشمال
        [their-undercut] احتمال قلب الطاولة عليك
        [fed] احتمال أن يأخذ الشمال ما رميته
        [their-gin] احتمال أن يحقق الشمال جِن
    }: { $yours }% بنقلتك، و{ $better }% بالنقلة الأفضل.
