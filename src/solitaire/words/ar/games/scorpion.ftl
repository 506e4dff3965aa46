scorpion = العقرب
scorpion-rules =
    { $gaps ->
       *[kings] الفراغ للملوك
        [any] الدبور
    }
    .line =
        { $gaps ->
           *[kings] تُنقل أي ورقة مكشوفة، لكن إلى نوعها فقط
            [any] يمكن ملء العمود الفارغ بأي ورقة
        }
