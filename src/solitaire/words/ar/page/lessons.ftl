screen-lessons = تعلّم
screen-puzzles = ألغاز
lessons-course = الدروس
lessons-others = النقلات الأولى في ألعاب أخرى
lessons-finished = مكتمل
lessons-offer = جديد هنا؟ تعلّم في دقيقة
lesson-step =
    { $count ->
        [1] { $game }
       *[other] { $game }، الخطوة { $number } من { $count }
    }
lesson-watch = شاهد ما يحدث بعدها.
lesson-show = أرني
lesson-again = أعد المحاولة
lesson-continue = متابعة
lesson-next = الدرس التالي
lesson-leave = العب «{ $game }»
lesson-from-help = جرّب النقلات الأولى
lesson-right = أحسنت.
lessons-first-moves = النقلات الأولى في «{ $game }»
lessons-decline = لا أريد درسًا، شكرًا
