sentence = { $words }.
sentences = { SENTENCES($all) }
lines = { JOIN($all, with: "\u000A") }
# A card's name is spelt alike in every case, and never begins with the article.
card = { RANK($rank) } { SUIT($suit) }
    .gender =
        { $rank ->
            [1] m
            [11] m
            [13] m
           *[other] f
        }
card-unseen = ورقة لم ترها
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
