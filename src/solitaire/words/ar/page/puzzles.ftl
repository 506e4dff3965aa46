backup-learnt =
    أُضيف تقدمك في { $count ->
        [zero] { $count } من الدروس والألغاز
        [one] درس أو لغز واحد
        [two] اثنين من الدروس والألغاز
        [few] { $count } من الدروس والألغاز
        [many] { $count } من الدروس والألغاز
       *[other] { $count } من الدروس والألغاز
    }.
puzzles-rating =
    { $way ->
       *[0] تصنيفك: { $rating }
        [1] تصنيفك: { $rating } ({ "\u2066" }+{ $change }{ "\u2069" })
        [-1] تصنيفك: { $rating } ({ "\u2066" }−{ $change }{ "\u2069" })
    }
puzzles-facts = { JOIN($all, with: " · ") }
puzzles-none =
    { $count ->
        [0] حين تكشف المراجعة خطأ لك في هذه اللعبة، يعود إليك هنا لغزًا.
       *[other]
            هذا كل شيء الآن. سيعود إليك { $count ->
                [zero] { $count } خطأ
                [one] خطأ واحد
                [two] خطآن
                [few] { $count } أخطاء
                [many] { $count } خطأ
               *[other] { $count } خطأ
            } في وقت آخر.
    }
puzzles-stock = المخزون
puzzles-watch = إليك الحل.
puzzles-dead-end = { $words } ولم يبقَ الآن شيء مفيد تفعله.
puzzles-lesson = الدرس
puzzles-answer = الحل
puzzles-undo = تراجع
puzzles-why = لماذا؟
puzzles-again = حاول ثانية
puzzles-trap = الفخ
puzzles-next = التالي
