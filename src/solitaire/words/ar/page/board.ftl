board-name = الطاولة
board-card = { CARD($card) }
board-peg = وتد
board-piece = { $piece }، { JOIN($where, with: "، ") }
board-pile =
    { $cards ->
        [0] { $pile }، مكان فارغ
       *[other]
            { $backs ->
                [0] { $pile }
               *[other] { $pile }، الأوراق المقلوبة: { $backs }
            }
    }
board-pile-awaits = { $pile }، مكان فارغ، يقبل { CARD($card) }
board-pile-noted = { $pile }، { $note }
board-control = { $control }. { $pile }
board-draw = سحب
board-recycle = تدوير
board-try-pagoda = جرّب «المعبد»، فهو مصمم للهاتف بالوضع الرأسي
board-picked-up = أمسكت: { $piece }. { $prompt }
board-put-back = تم الإرجاع.
board-prompt-place = اختر مكانها.
board-prompt-partner = اختر مكمّلتها.
board-prompt-match = اختر مثيلتها.
board-prompt-hole = اختر ثقبًا.
board-prompt-pass = اختر ثلاث أوراق، ثم اضغط «تمرير».
board-prompt-discard = ارمها الآن، أو دُقّ إن استطعت.
board-prompt-suit = اطلب الآن نوعًا.
board-tile-number =
    { $number ->
        [1] واحد
        [2] اثنين
        [3] ثلاثة
        [4] أربعة
        [5] خمسة
        [6] ستة
        [7] سبعة
        [8] ثمانية
       *[9] تسعة
    }
board-tile-suited =
    { $suit ->
        [D] { $number } الدوائر
        [B] { $number } الخيزران
       *[C] { $number } الرموز
    }
board-tile-honour =
    { $tile ->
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
       *[S4] فصل الشتاء
    }
