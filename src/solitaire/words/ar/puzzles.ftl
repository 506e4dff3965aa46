puzzle-about =
    { $kind ->
       *[easy] لغز سهل
        [medium] لغز متوسط
        [hard] لغز صعب
        [again] مرة أخرى
        [own] من لعبتك
    }
puzzle-task =
    { $own ->
       *[no] النقلة البديهية خاسرة. ابحث عن طريق يُبقي الفوز ممكنًا.
        [yes] أخطأت هنا. ابحث عن طريق أفضل.
    }
puzzle-onward = أحسنت. واصل.
puzzle-loses = هذه نقلة خاسرة. { $harm }
puzzle-worse = هناك طريق أفضل. { $harm }
puzzle-lower-chance = هذا يجعل فرصة الفوز { $yours }%، وكان يمكن أن تكون { $other }%.
puzzle-unlucky = محاولة معقولة، لكن الأوراق المخفية ضدها. ابحث عن طريق آخر.
puzzle-undecided = لا يعرف المحلّل هل تفوز هذه النقلة. ابحث عن طريق آخر.
puzzle-moral =
    { $solved ->
       *[yes] حللته!
        [no] هذا هو الحل.
    } { $own ->
       *[no] كان الفخ «{ $move }».
        [yes] كانت نقلتك «{ $move }».
    } { $harm }
puzzle-stock =
    { $count ->
        [0] لا تعرف أي ورقة في المخزون.
       *[other] المهملات والمخزون، بترتيب الدورة: { JOIN($cards, with: "؛ ") }.
    }
puzzle-stock-card =
    { $comes ->
       *[yes] { CARD($card) }
        [no] { CARD($card) }، خارج المتناول
    }
idea-last-cell = إعطاء آخر خلية لورقة غير مناسبة
idea-column-not-regained = عمود فارغ لا يُستعاد
idea-stock-order = أخذ ورقة يفسد ترتيب المخزون
idea-wrong-place = سوء الاختيار بين مكانين مناسبين
idea-covered-card = تغطية ورقة كان يجب نقلها أولًا
