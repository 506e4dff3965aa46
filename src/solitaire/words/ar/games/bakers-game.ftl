bakers-game = لعبة بيكر
bakers-game-rules =
    { $gaps ->
       *[any] الفراغ لأي ورقة
        [kings] الفراغ للملوك
    }
    .line =
        { $gaps ->
           *[any] مثل فري سيل، لكن البناء على النوع نفسه
            [kings] لا يملأ العمود الفارغ إلا ملك
        }
