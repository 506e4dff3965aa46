sentence = { $words }.
sentences = { SENTENCES($all) }
lines = { JOIN($all, with: "\u000A") }
# A card's name is spelt alike in every case, and never begins with the article.
card = { RANK($rank) } { SUIT($suit) }
    .rank = { RANK($rank, form: "the") }
    .suit = { SUIT($suit) }
    .gender =
        { $rank ->
            [1] m
            [11] m
            [13] m
           *[other] f
        }
card-unseen = ورقة لم ترها
    .rank = رتبة لم ترها
    .suit = نوع لم تره
    .gender = f
rank =
    { $rank ->
        [1] آس
        [2] اثنين
        [3] ثلاثة
        [4] أربعة
        [5] خمسة
        [6] ستة
        [7] سبعة
        [8] ثمانية
        [9] تسعة
        [10] عشرة
        [11] ولد
        [12] بنت
       *[13] ملك
    }
    .the = ال{ RANK($rank) }
    .plural =
        { $rank ->
            [1] آسات
            [2] أوراق اثنين
            [3] ثلاثات
            [4] أربعات
            [5] خمسات
            [6] ستات
            [7] سبعات
            [8] ثمانيات
            [9] تسعات
            [10] عشرات
            [11] أولاد
            [12] بنات
           *[13] ملوك
        }
    .three =
        { $rank ->
            [1] ثلاثة { RANK($rank, form: "plural") }
            [11] ثلاثة { RANK($rank, form: "plural") }
            [13] ثلاثة { RANK($rank, form: "plural") }
           *[other] ثلاث { RANK($rank, form: "plural") }
        }
    .four =
        { $rank ->
            [1] أربعة { RANK($rank, form: "plural") }
            [11] أربعة { RANK($rank, form: "plural") }
            [13] أربعة { RANK($rank, form: "plural") }
           *[other] أربع { RANK($rank, form: "plural") }
        }
    .red =
        { $rank ->
            [1] آس أحمر
            [11] ولد أحمر
            [13] ملك أحمر
           *[other] { RANK($rank) } حمراء
        }
    .black =
        { $rank ->
            [1] آس أسود
            [11] ولد أسود
            [13] ملك أسود
           *[other] { RANK($rank) } سوداء
        }
suit = ال{ SUIT($suit, form: "bare") }
    .bare =
        { $suit ->
            [c] سباتي
            [d] ديناري
            [h] قلوب
           *[s] بستوني
        }
    .a = ورقة { SUIT($suit, form: "bare") }
