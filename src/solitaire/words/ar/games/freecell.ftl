freecell = فري سيل
freecell-cells = الخلايا
    .choice = { $value }
freecell-rules =
    { $cells ->
        [0] بلا خلايا
        [1] خلية واحدة
        [2] خليتان
        [3] ثلاث خلايا
       *[4] أربع خلايا
        [5] خمس خلايا
        [6] ست خلايا
    }
freecell-four-cells = أربع خلايا
    .line = كل الأوراق مكشوفة، ولكل توزيعة تقريبًا حل
