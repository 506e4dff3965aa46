not-a-move = { $text } ليست نقلة: اكتب نقلة مثل { OR($examples) }
deck-of =
    { $count ->
        [52]
            { $suits ->
                [1] 52 ورقة، أربع من كل ورقة بستوني
               *[2] 52 ورقة، اثنتان من كل ورقة قلوب وبستوني
            }
       *[104]
            { $suits ->
                [1] 104 أوراق، ثمانٍ من كل ورقة بستوني
                [2] 104 أوراق، أربع من كل ورقة قلوب وبستوني
               *[4] 104 أوراق، اثنتان من كل ورقة
            }
    }
already-there = الورقة هناك بالفعل
pile-is-empty = هذه الكومة فارغة
no-cards-here = لا توضع الأوراق في المخزون ولا في المهملات
only-face-up = لا تُنقل إلا الأوراق المكشوفة
choose-a-card = اختر ورقة لنقلها
choose-a-place = اختر مكانًا ل{ CARD($card) }
nowhere-to-go = لا مكان ل{ CARD($card) }
column = العمود { $number }
column-is-empty = هذا العمود فارغ
only-a-run =
    { $build ->
       *[colours] لا تُنقل الأوراق معًا إلا إذا تسلسلت تنازليًا بلونين متناوبين
        [suit] لا تُنقل الأوراق معًا إلا إذا تسلسلت تنازليًا من نوع واحد
        [any] لا تُنقل الأوراق معًا إلا إذا تسلسلت تنازليًا
        [nothing] لا يُنقل من العمود إلا ورقته العليا
    }
column-takes =
    { $build ->
       *[colours]
            { $red ->
                [yes] لا يوضع على { CARD($top) } إلا { RANK($rank, form: "red") }
               *[no] لا يوضع على { CARD($top) } إلا { RANK($rank, form: "black") }
            }
        [suit] لا يوضع على { CARD($top) } إلا { CARD($card) }
        [any] لا يوضع على { CARD($top) } إلا { RANK($rank) }
    }
nothing-on-an-ace = لا يوضع شيء على الآس
no-building = لا توضع أي ورقة على الأعمدة
empty-column-takes =
    { $fill ->
       *[kings] لا يملأ العمود الفارغ إلا ملك
        [nothing] العمود الفارغ يبقى فارغًا
    }
no-room-for-run =
    المكان يكفي لنقل { $room ->
        [zero] { $room } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $room } أوراق
        [many] { $room } ورقة
       *[other] { $room } ورقة
    }، لا { $count }{ $cells ->
       *[yes] : أفرغ خلية أو عمودًا
        [no] { "" }
    }
move-onto =
    { $more ->
        [0] { CARD($card) } على { CARD($top) }، العمود { $number }
       *[other]
            { CARD($card) } مع { $more ->
                [zero] { $more } ورقة
                [one] ورقة واحدة
                [two] ورقتين
                [few] { $more } أوراق
                [many] { $more } ورقة
               *[other] { $more } ورقة
            } على { CARD($top) }، العمود { $number }
    }
move-to-empty-column =
    { $more ->
        [0] { CARD($card) } إلى العمود الفارغ { $number }
       *[other]
            { CARD($card) } مع { $more ->
                [zero] { $more } ورقة
                [one] ورقة واحدة
                [two] ورقتين
                [few] { $more } أوراق
                [many] { $more } ورقة
               *[other] { $more } ورقة
            } إلى العمود الفارغ { $number }
    }
column-left-empty = العمود { $number } فارغ.
turned-up = كشفت { CARD($card) }، العمود { $number }.
cell = الخلية { $number }
cell-is-empty = هذه الخلية فارغة
cell-holds-one = الخلية لا تتسع إلا لورقة واحدة
cell-holds = في هذه الخلية { CARD($card) }
already-in-a-cell = الورقة في خلية بالفعل
move-to-cell = { CARD($card) } إلى الخلية { $number }
cells-free =
    { $count ->
        [0] الخلايا ممتلئة.
       *[other] الخلايا الفارغة: { $count }.
    }
foundation =
    { $second ->
        [yes] أساس { SUIT($suit) } الثاني
       *[no] أساس { SUIT($suit) }
    }
foundation-starts = يبدأ الأساس ب{ RANK($rank, form: "the") } من نوعه
home-one-at-a-time = تُرفع الأوراق إلى الأساس واحدة واحدة
home-first = يجب رفع { CARD($card) } إلى الأساس أولًا
home-stays = الورقة التي تصل إلى الأساس تبقى فيه
only-top-of-foundation = لا يُنقل من الأساس إلا ورقته العليا
move-home = { CARD($card) } إلى الأساس
finished-runs = السلاسل المكتملة
runs-note = { $count } من { $runs }
run-leaves-by-itself = السلسلة من الملك إلى الآس من نوع واحد تخرج تلقائيًا ولا تعود
run-left = اكتملت سلسلة من { SUIT($suit) } وخرجت من العمود { $number }: { $count } من { $runs }.
stock = المخزون
stock-spent = نفد
stock-note =
    { $count ->
        [0] فارغ
       *[other]
            { $count ->
                [zero] { $count } ورقة
                [one] ورقة واحدة
                [two] ورقتان
                [few] { $count } أوراق
                [many] { $count } ورقة
               *[other] { $count } ورقة
            }
    }{ $left ->
        [never] { "" }
        [none] ، تدوير بلا حد
       *[other] ، مرات التدوير المتبقية: { $left }
    }
stock-is-empty = المخزون فارغ
stock-not-empty = ما زالت في المخزون أوراق للسحب
nothing-to-draw = لم تبقَ أوراق للسحب
no-recycles = نفدت مرات التدوير
move-draw = السحب من المخزون
move-recycle = تدوير المهملات
drew =
    { $more ->
        [0] سحبت { CARD($card) }.
       *[other] سحبت { CARD($card) }، فوق { CARD($under) }.
    }
moved-to-waste = نقلت { CARD($card) } إلى المهملات.
recycled =
    { $left ->
        [none] دوّرت المهملات.
       *[other] دوّرت المهملات. مرات التدوير المتبقية: { $left }.
    }
stock-shows = في أعلى المخزون { CARD($card) }.
stock-left-empty = المخزون فارغ.
stuck-no-recycles =
    { $stock ->
        [0] لا يمكن لعب ورقة المهملات العليا، وقد نفدت مرات التدوير.
       *[other] لا يمكن لعب أي من الأوراق التي ستظهر، وقد نفدت مرات التدوير.
    }
stuck-stock-spent = نفد المخزون، ولا يمكن لعب ورقة المهملات العليا.
stuck-stock =
    { $draw ->
       *[1] لا يمكن لعب أي ورقة في المخزون أو المهملات.
        [3] سحب ثلاث أوراق كل مرة لا يُظهر أي ورقة يمكن لعبها.
    }
waste = المهملات
waste-is-empty = كومة المهملات فارغة
only-top-of-waste = لا يُنقل من المهملات إلا ورقتها العليا
waste-shows = في أعلى المهملات { CARD($card) }.
deals-note = مرات التوزيع المتبقية: { $count }
fill-before-deal = املأ كل الأعمدة الفارغة قبل التوزيع
no-cards-to-stock = لا توضع الأوراق في المخزون
move-deal = توزيع ورقة على كل عمود
move-deal-the-last =
    توزيع آخر { $count ->
        [zero] { $count } ورقة
        [one] ورقة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
dealt-cards = وزّعت، بدءًا من العمود 1: { JOIN(CARD($cards), with: "، ") }.
deals-left = مرات التوزيع المتبقية: { $count }.
stuck-too-few = الأوراق الباقية لا تكفي لملء كل الأعمدة، فلا يمكن توزيع المخزون.
reserve = الاحتياطي
no-cards-to-reserve = لا توضع الأوراق في الاحتياطي
reserve-filled = امتلأ العمود { $number } ب{ CARD($card) } من الاحتياطي.
reserve-shows =
    { $card ->
        [none] الاحتياطي فارغ.
       *[other] في أعلى الاحتياطي { CARD($card) }.
    }
place = الصف { $row }، الورقة { $along }
    .covered = الصف { $row }، الورقة { $along }، مغطاة
    .opened = حرّرت { CARD($card) }، الصف { $row }، الورقة { $along }.
place-is-empty = هذا المكان فارغ
card-is-covered =
    { CARD($card) } { CARD($card, form: "gender") ->
        [m] مغطى
       *[f] مغطاة
    } ب{ CARD($covers) }
card-not-free =
    { CARD($card) } { CARD($card, form: "gender") ->
        [m] ليس حرًا
       *[f] ليست حرة
    }
waste-takes = لا يوضع على { CARD($top) } إلا ورقة أعلى أو أدنى برتبة واحدة
stuck-climbing = لا توجد ورقة حرة أعلى أو أدنى من { CARD($top) } برتبة واحدة.
waste-keeps = الورقة التي توضع في المهملات تبقى فيها
move-to-waste = { CARD($card) } إلى المهملات
fan = المروحة { $number }
fan-shows =
    { $card ->
        [none] نفدت المروحة { $number }.
       *[other] في أعلى المروحة { $number }: { CARD($card) }.
    }
only-top-of-fan = لا يُنقل من المروحة إلا ورقتها العليا
only-to-the-hole = لا تُنقل الأوراق إلا إلى الثقب
hole = الثقب الأسود
hole-keeps = لا يخرج شيء من الثقب
move-to-hole = { CARD($card) } إلى الثقب
option-draw = السحب
    .choice =
        { $value ->
           *[1] ورقة
            [3] 3 أوراق
        }
option-scoring = حساب النقاط
    .choice =
        { $value ->
            [none] بلا نقاط
           *[standard] قياسي
            [vegas] فيغاس
        }
option-gaps = العمود الفارغ يقبل
    .choice =
        { $value ->
           *[any] أي ورقة
            [kings] الملك
            [nothing] لا شيء
        }
option-suits = الأنواع
    .choice =
        { $value ->
           *[1] واحد
            [2] اثنان
            [4] أربعة
        }
sign-run = السلسلة
sign-par = المعيار
sign-count = { $count }
run-scores =
    سلسلة من { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، تكسبك { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }.
you-scored = نتيجتك { "\u2066" }{ $score }{ "\u2069" }.
against-par =
    { $way ->
        [under] نتيجتك { "\u2066" }{ $score }{ "\u2069" }، أي دون المعيار بفارق { $strokes }.
       *[level] نتيجتك { "\u2066" }{ $score }{ "\u2069" }، وهي تساوي المعيار.
        [over] نتيجتك { "\u2066" }{ $score }{ "\u2069" }، أي فوق المعيار بفارق { $strokes }.
    }
