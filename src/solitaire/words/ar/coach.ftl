no-daily-deal = تعذّر إثبات حل لأي توزيعة ليوم { $day }
hint-though-lost =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }، مع أن الفوز لم يعد ممكنًا.
        [shuffle] { UNSTOPPED($reason) }، مع أن الفوز لم يعد ممكنًا دون خلط.
    }
hint-though-unsure =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }، مع أن المحلّل لا يعرف هل ما زال الفوز ممكنًا.
        [shuffle] { UNSTOPPED($reason) }، مع أن المحلّل لا يعرف هل ما زال الفوز ممكنًا دون خلط.
    }
review-lost-by =
    { $rescue ->
       *[none] النقلة { $number } أضاعت اللعبة: «{ $move }».
        [shuffle] النقلة { $number } أضاعت اللعبة، ولا ينقذها إلا الخلط: «{ $move }».
    }
review-instead =
    { $wins ->
       *[yes]
            { $draws ->
               *[no] كانت النقلة «{ $move }» ستحفظ الفوز.
                [yes] كانت مواصلة السحب، ثم النقلة «{ $move }»، ستحفظ الفوز.
            }
        [no]
            { $draws ->
               *[no] كانت النقلة «{ $move }» أفضل.
                [yes] كان الأفضل أن تواصل السحب، ثم تلعب «{ $move }».
            }
    }
review-draw-instead = كان يمكن تأجيلها. الأفضل أن تسحب وترى مزيدًا من المخزون أولًا.
review-habit = { $title }. { $tip }
review-won =
    فزت في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }، ولم يفلت منك الفوز لحظة.
review-won-anyway =
    فزت في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
review-taken-back =
    { $won ->
       *[yes] فزت بعد التراجع عن نقلة خاسرة.
        [no] تراجعت عن نقلة خاسرة، فعاد الفوز ممكنًا.
    }
review-still-winnable = لم تخسر اللعبة بأي من نقلاتك: ما زال الفوز ممكنًا.
review-never-winnable = لم يكن الفوز بهذه اللعبة ممكنًا مهما لعبت.
review-unknown = لا يعرف المحلّل هل كان الفوز بهذه اللعبة ممكنًا.
review-lost-before = كانت اللعبة قد ضاعت بحلول النقلة { $lost }. لا يعرف المحلّل أكثر من ذلك.
review-winnable-after =
    { $winnable ->
        [0] كان الفوز ممكنًا في البداية.
       *[other] كان الفوز ممكنًا بعد النقلة { $winnable }.
    } لا يعرف المحلّل أكثر من ذلك.
review-between =
    { $winnable ->
        [0] كان الفوز ممكنًا في البداية، وضاع بحلول النقلة { $lost }.
       *[other] كان الفوز ممكنًا بعد النقلة { $winnable }، وضاع بحلول النقلة { $lost }.
    } لا يعرف المحلّل أكثر من ذلك.
review-seen-all =
    { $piece ->
       *[card] كان ذلك خطأ لا سوء حظ: فقد رأيت كل الأوراق.
        [tile] كان ذلك خطأ لا سوء حظ: فقد رأيت كل القطع.
        [peg] كان ذلك خطأ لا سوء حظ: فقد رأيت كل الأوتاد.
    }
review-could-see =
    { $piece ->
       *[card] كان ذلك خطأ، بحسب الأوراق الظاهرة لك.
        [tile] كان ذلك خطأ، بحسب القطع الظاهرة لك.
    } { $odds }
review-odds = صارت فرصتك { $yours }%، وكان يمكن أن تكون { $better }%.
review-bad-luck =
    { $piece ->
       *[card] هو سوء حظ: بحسب الأوراق الظاهرة لك، لم تكن النقلة الرابحة أفضل بوضوح.
        [tile] هو سوء حظ: بحسب القطع الظاهرة لك، لم تكن النقلة الرابحة أفضل بوضوح.
    }
moment-slip =
    { $undone ->
        [yes] النقلة { $number }، التي تراجعت عنها
       *[no] النقلة { $number }
    }: { $kind ->
        [unlucky] سوء حظ أضاع اللعبة
       *[mistake]
            { $lost ->
                [yes] خطأ أضاع اللعبة
               *[no] خطأ
            }
    }
moment-find = النقلة { $number }: أفضل نقلاتك
moment-beat = هذا منحك فرصة { $yours }%، مقابل { $other }% لنقلة مغرية.
moment-kept-win =
    { $losers ->
        [1] هذا حفظ الفوز، وكانت نقلة مغرية ستضيعه.
       *[other]
            هذا حفظ الفوز، وكانت ستضيعه { $losers } من أصل { $moves ->
                [zero] { $moves } نقلة
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
                [many] { $moves } نقلة
               *[other] { $moves } نقلة
            }.
    }
moment-would-leave = كانت ستترك لك فرصة { $chance }%.
moment-would-lose = كانت ستضيع اللعبة.
moment-luck =
    { $good ->
       *[yes] النقلة { $number }: حسن حظ
        [no] النقلة { $number }: سوء حظ
    }
moment-swing = تغيّرت فرصتك من { $before }% إلى { $after }%.
level-offer =
    { $level ->
        [casual] جرّب خصومًا عاديين
       *[strong] جرّب خصومًا أقوياء
        [expert] جرّب خصومًا خبراء
    }
level-why =
    فزت في { $won } من آخر { $matches ->
        [zero] { $matches } مباراة
        [one] مباراة
        [two] مباراتين
        [few] { $matches } مباريات
        [many] { $matches } مباراة
       *[other] { $matches } مباراة
    }.
trend-too-few =
    بعد { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    } سترى هنا هل يتحسن مستواك.
trend-wins =
    { $way ->
        [up] مستواك يتحسن:
        [down] هبوط في المستوى:
        [faster] مستواك يتحسن: صرت تفوز أسرع.
       *[steady] مستواك ثابت، مع مراعاة الحظ:
    } فزت في { $now }% من آخر { $games ->
        [zero] { $games } لعبة
        [one] لعبة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }، مقابل { $before }% قبلها.
trend-score =
    { $way ->
        [up] مستواك يتحسن
        [down] هبوط في المستوى
       *[steady] مستواك ثابت، مع مراعاة الحظ
    }: بلغ متوسط تتابعك { NUMBER($now, minimumFractionDigits: 1, maximumFractionDigits: 1) } في آخر { $games ->
        [zero] { $games } لعبة
        [one] لعبة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }، مقابل { NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) } قبلها.
