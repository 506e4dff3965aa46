forty-thieves = الأربعون لصًا
forty-thieves-rules =
    { $lift ->
       *[card] ورقة كل مرة
        [run] جوزفين
    }
    .line =
        { $lift ->
           *[card] رزمتان، وبناء على النوع نفسه، ودورة واحدة للمخزون
            [run] تُنقل السلسلة دفعة واحدة مهما طالت
        }
forty-thieves-lift = النقل
    .choice =
        { $value ->
           *[card] ورقة واحدة
            [run] سلاسل كاملة
        }
