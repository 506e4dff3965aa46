picker-search = ابحث عن لعبة
picker-favourites = المفضلة
picker-recent = الأخيرة
picker-favourite = المفضلة: { $title }
picker-under-way = جارية
picker-also-called = تُسمى أيضًا { "\u2068" }{ $name }{ "\u2069" }
picker-has-way = يمكن لعبها بطريقة «{ $name }»
picker-found =
    { $count ->
        [0] لا توجد لعبة مطابقة.
       *[other]
            { $count ->
                [zero] { $count } لعبة
                [one] لعبة واحدة
                [two] لعبتان
                [few] { $count } ألعاب
                [many] { $count } لعبة
               *[other] { $count } لعبة
            }
    }
picker-facts =
    { $minutes } د · { $by ->
        [luck] حظ غالبًا
        [skill] مهارة غالبًا
       *[both] حظ ومهارة
    }
family-klondike = كلوندايك وأخواتها
    .keywords = سوليتير سوليتر الصبر ورق كوتشينة شدة solitaire patience cards
family-freecell = فري سيل والألعاب المكشوفة
    .keywords = سوليتير سوليتر الصبر ورق كوتشينة شدة solitaire patience cards
family-spider = العنكبوت وأخواتها
    .keywords = سوليتير سوليتر الصبر ورق كوتشينة شدة solitaire patience cards
family-climbing = أزواج وتسلسل
    .keywords = سوليتير سوليتر الصبر ورق كوتشينة شدة solitaire patience cards
family-puzzles = ألغاز وتسالٍ
    .keywords = سوليتير سوليتر solitaire
family-matches = ضد الكمبيوتر
    .keywords = خصوم الحاسوب ورق كوتشينة شدة cards
about-klondike = اللعبة الكلاسيكية، بسبعة أعمدة
    .names = سوليتير, سوليتير الكلاسيكية, لعبة الصبر, Klondike, Solitaire
about-yukon = بلا مخزون، وتُنقل فيها أي مجموعة
    .names = Yukon
about-russian = يوكون بالبناء على النوع نفسه، وأصعب بكثير
    .names = سوليتير روسي, Russian Solitaire
about-canfield = استخرج احتياطيًا من 13 ورقة
    .names = Canfield, Demon
about-easthaven = كلوندايك بتوزيع صف كل مرة
    .names = إيست هيفن, Easthaven
about-forty-thieves = رزمتان، ودورة واحدة للمخزون
    .names = الأربعين حرامي, 40 حرامي, نابليون في سانت هيلانة, Forty Thieves
about-freecell = أربع خلايا، وكل الأوراق مكشوفة
    .names = الخلية الحرة, FreeCell
about-bakers-game = فري سيل بالبناء على النوع نفسه
    .names = Baker's Game
about-eight-off = بناء على النوع نفسه، مع ثماني خلايا
    .names = إيت أوف, Eight Off
about-seahaven-towers = عشرة أعمدة، والفراغات للملوك وحدهم
    .names = الأبراج, Seahaven Towers
about-beleaguered-castle = جناحان، ولا خلايا تساعدك
    .names = الحصار, Beleaguered Castle
about-bakers-dozen = 13 عمودًا لا تُملأ إذا فرغت
    .names = دزينة الخباز, Baker's Dozen
about-spider = كوّن ثماني سلاسل من رزمتين
    .names = العنكبوت, سبايدر, سبايدر سوليتير, Spider
about-spiderette = العنكبوت برزمة واحدة
    .names = سبايدريت, Spiderette
about-scorpion = فكّ تشابك أربعة أنواع بنقل أي مجموعة
    .names = سكوربيون, Scorpion
about-simple-simon = العنكبوت بأوراق كلها مكشوفة
    .names = سيمبل سايمون, Simple Simon
about-tripeaks = أزل ثلاث قمم، برتبة أعلى أو أدنى
    .names = تراي بيكس, الأهرامات الثلاثة, TriPeaks
about-pyramid = أزل الأزواج التي مجموعها 13
    .names = سوليتير الهرم, بيراميد, Pyramid
about-golf = أخلِ سبعة أعمدة، وتفوّق على المعيار
    .names = جولف, الجولف, غولف, Golf
about-black-hole = سلسلة واحدة متصلة من 17 مروحة
    .names = بلاك هول, Black Hole
about-mahjong = طابق القطع الحرة زوجًا زوجًا
    .names = ماجونج, ماهجونج, ماهجونغ, شنغهاي, Mahjong
about-peg = اقفز بالأوتاد حتى يبقى واحد
    .names = سوليتير الكرات, سوليتير البلي, Peg Solitaire
about-high-low = خمّن الورقة التالية
    .names = أعلى أم أقل, هاي لو, High or Low
about-hearts = تجنّب القلوب وبنت البستوني
    .names = هارتس, الكبة, بنت السبيت, Hearts
about-gin-rummy = كوّن مجموعات وسلاسل، ثم دُقّ
    .names = جين رومي, جين رامي, الرامي, Gin Rummy
about-crazy-eights = تخلّص من أوراقك. الثمانية جوكر
    .names = كريزي إيتس, الثمانية المجنونة, Crazy Eights
