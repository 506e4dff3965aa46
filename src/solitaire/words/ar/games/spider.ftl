spider = سوليتير العنكبوت
spider-rules =
    { $suits ->
       *[1] نوع واحد
        [2] نوعان
        [4] أربعة أنواع
    }
spider-one-suit = نوع واحد
    .line = كلها بستوني، فتُنقل كل سلسلة دفعة واحدة
spider-two-suits = نوعان
    .line = بستوني وقلوب، يعيق كل منهما الآخر
spider-four-suits = أربعة أنواع
    .line = رزمتان كاملتان، ولعبة طويلة صعبة
spider-other-suits = هذه الأوراق تتطلب أن يكون عدد الأنواع { $needed }، لا { $given }
