dealt =
    { $how ->
        [none] { "" }
        [daily] يومية
        [winnable] لها حل
        [easy] سهلة
        [medium] متوسطة
        [hard] صعبة
       *[other] { $how }
    }
ending-won = فزت!
ending-stuck = لم تبقَ نقلة مفيدة.
ending-or-shuffle = الطريق مسدود، لكن يمكنك التراجع أو الخلط.
ending-lost = انتهت اللعبة.
goal =
    { $kind ->
        [passes]
            فُز في { $most ->
                [zero] { $most } دورة
                [one] دورة واحدة
                [two] دورتين
                [few] { $most } دورات
                [many] { $most } دورة
               *[other] { $most } دورة
            } للمخزون
       *[moves]
            فُز في { $most ->
                [zero] { $most } نقلة
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $most } نقلات
                [many] { $most } نقلة
               *[other] { $most } نقلة
            } أو أقل
    }
    .brief =
        { $kind ->
            [passes]
                { $most ->
                    [zero] { $most } دورة
                    [one] دورة واحدة
                    [two] دورتان
                    [few] { $most } دورات
                    [many] { $most } دورة
                   *[other] { $most } دورة
                }
           *[moves]
                { $most ->
                    [zero] { $most } نقلة
                    [one] نقلة واحدة
                    [two] نقلتان
                    [few] { $most } نقلات
                    [many] { $most } نقلة
                   *[other] { $most } نقلة
                }
        }
goal-missed = بهذا يفوتك الهدف. تراجع أو أعد من البداية لتبلغه.
said-new-game = لعبة جديدة.
said-daily = توزيعة اليوم.
said-link = فُتح الرابط.
said-restarted = أُعيدت اللعبة من البداية.
said-at-start = اللعبة في بدايتها أصلًا.
said-earlier-game = عدت إلى لعبتك السابقة.
said-completed = اكتمل الباقي تلقائيًا.
said-undid = تراجعت عن: { $move }.
said-redid = أعدت: { SENTENCES($all) }
said-back-to =
    { $move ->
        [0] عدت إلى البداية.
       *[other] عدت إلى النقلة { $move }.
    }
replay-start = البداية.
already-won = فزت بهذه اللعبة بالفعل
no-game = لا توجد لعبة على الطاولة
no-finish = هذه النقلات لا تُنهي اللعبة
no-hint = لا تظهر أي نقلة مفيدة.
no-restart = لا إعادة من البداية في «{ $game }»: فقد رأيت الأوراق
no-solver = لا محلّل في «{ $game }»، فلا يمكن حلها أو مراجعتها
no-undo = لا تراجع في «{ $game }»
none-goes-home = لا توجد ورقة يمكن رفعها إلى الأساس
not-your-turn = لم يحن دورك بعد
nothing-to-undo = لا شيء تتراجع عنه
nothing-to-redo = لا شيء تعيده
too-many-moves =
    لا يمكن حفظ لعبة تزيد على { $most ->
        [zero] { $most } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $most } نقلات
        [many] { $most } نقلة
       *[other] { $most } نقلة
    }
