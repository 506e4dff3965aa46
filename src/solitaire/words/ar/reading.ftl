quote = «{ "\u2068" }{ $text }{ "\u2069" }»
quote-type = قيمة من نوع { "\u2066" }{ $type }{ "\u2069" }
not-a-deal = رقم التوزيعة عدد صحيح من 1 إلى { $last }، لا { $given }
not-a-day = { $text } ليس يومًا من { "\u2066" }{ $first }{ "\u2069" } إلى { "\u2066" }{ $last }{ "\u2069" }
not-a-card = { $text } ليست ورقة: اكتب رتبة ونوعًا، مثل { "\u2066" }Ah{ "\u2069" } أو { "\u2066" }Td{ "\u2069" }
deal-or-cards = حدّد رقم التوزيعة أو الأوراق، لا كليهما
cards-not-text = يجب أن تكون الأوراق نصًا، مثل «{ "\u2066" }5c 7h …{ "\u2069" }»، لا { $given }
cards-too-long =
    { $piece ->
       *[card] نص الأوراق
        [tile] نص القطع
        [peg] نص الأوتاد
    } طويل جدًا: أقصى عدد للأحرف { $most }
deck-wrong = تحتاج التوزيعة إلى { $needed }: { JOIN($faults, with: "؛ ") }
deck-of-52 = 52 ورقة مختلفة
deck-count = الموجود { NUMBER($count, useGrouping: 0) }
deck-extra =
    { $single ->
       *[yes] المكرر
        [no] الزائد عن عدده
    } { $cards }
deck-missing = الناقص { $cards }
first-few =
    { $more ->
        [0] { "\u2066" }{ JOIN($shown, with: ", ") }{ "\u2069" }
       *[other] { "\u2066" }{ JOIN($shown, with: ", ") }{ "\u2069" } و{ $more } غيرها
    }
game-unknown = لا توجد لعبة { $game }: اختر { OR($known) }
rule-unknown =
    { $count ->
        [0] لا توجد قاعدة { $rule } في هذه اللعبة: ليس فيها قواعد للاختيار
       *[other] لا توجد قاعدة { $rule } في هذه اللعبة: استخدم { OR($known) }
    }
rule-value = يجب أن تكون قيمة { "\u2068" }{ $rule }{ "\u2069" } هي { OR($allowed) }، لا { $given }
rule-count = يجب أن تكون قيمة { "\u2068" }{ $rule }{ "\u2069" } عددًا من 0 إلى { $most } أو { "\u2066" }unlimited{ "\u2069" }، لا { $given }
move-refused = لا يمكن لعب النقلة { NUMBER($number, useGrouping: 0) }، وهي { $move }. { $why }
link-altered = الرابط ناقص أو معدَّل: اطلبه مرة أخرى
link-damaged = الرابط تالف عند { "\u2068" }{ $place }{ "\u2069" }
link-field-twice = يذكر الرابط { "\u2068" }{ $field }{ "\u2069" } مرتين
link-field-unknown = ليس في الروابط حقل { "\u2068" }{ $field }{ "\u2069" }: لعل المقصود «{ "\u2066" }{ $meant }{ "\u2069" }»
link-moves-twice = حدّد النقلات أو النقلات المضغوطة، لا كلتيهما
link-no-deal = في الرابط نقلات، لكن بلا توزيعة أو أوراق تُلعب فيها
link-too-long = الرابط طويل جدًا: أقصى عدد للأحرف { $most }
link-moves-too-long = نقلات الرابط طويلة جدًا: أقصى عدد للأحرف { $most }
challenge-newer = التحدي من إصدار أحدث: حدّث اللعبة، ثم افتحه مرة أخرى
challenge-too-long = لا يتسع الرابط لنقلات هذه اللعبة، وعددها { $moves }. ما زال يمكنك إرسال توزيعتها من «القائمة» ثم «مشاركة»
not-a-backup = هذا الملف ليس نسخة احتياطية من سوليتير
newer-format =
    { $what ->
       *[save] اللعبة المحفوظة من إصدار أحدث
        [result] إحدى النتائج من إصدار أحدث
        [backup] النسخة الاحتياطية من إصدار أحدث
    } (التنسيق { $format })
newer-game = اللعبة المحفوظة من إصدار أحدث: ليس في هذا الإصدار لعبة { $game }
newer-rule = اللعبة المحفوظة من إصدار أحدث: ليس في هذا الإصدار قاعدة { $rule }
newer-rules =
    { $rules ->
        [none] من إصدار أحدث
       *[other] من إصدار أحدث ({ "\u2068" }{ $rules }{ "\u2069" })
    }
damaged =
    { $what ->
       *[save] اللعبة المحفوظة تالفة
        [result] إحدى النتائج تالفة
        [backup] النسخة الاحتياطية تالفة
        [entry] إحدى الألعاب المحفوظة تالفة
        [note] سجل أحد الدروس أو الألغاز تالف
    }: { $cause }
damage-json = المحتوى ليس نص JSON كاملًا
damage-no-object = المحتوى ليس كائن JSON
damage-format = لا يوجد تنسيق { $format }
damage-field = الحقل «{ "\u2066" }{ $field }{ "\u2069" }» مفقود أو من نوع غير صحيح
damage-numbers = يجب أن يحوي الحقل «{ "\u2066" }{ $field }{ "\u2069" }» أعدادًا
damage-range = الحقل «{ "\u2066" }{ $field }{ "\u2069" }» خارج النطاق
damage-length = الحقل «{ "\u2066" }{ $field }{ "\u2069" }» فارغ أو طويل جدًا
damage-too-long = الحقل «{ "\u2066" }{ $field }{ "\u2069" }» طويل جدًا
damage-game = لا توجد لعبة باسم { $game }
damage-misfiled = المحتوى محفوظ باسم غيره
damage-mistake = الأوراق أو النقلات لا يمكن لعبها
damage-other-result = المحتوى يضم نتيجة لعبة أخرى
save-too-long = اللعبة المحفوظة طويلة جدًا: أقصى عدد للأحرف { $most }
save-unplayable = اللعبة المحفوظة تالفة. { $why }
save-undone = فيها نقلات جرى التراجع عنها، ولا تراجع في «{ $game }»
save-usual-rules = اللعبة المحفوظة تالفة في الحقل «{ "\u2066" }usual{ "\u2069" }». { $why }
