easthaven = إيستهيفن
easthaven-rules =
    { $gaps ->
       *[any] الفراغ لأي ورقة
        [kings] الفراغ للملوك
    }
    .line =
        { $gaps ->
           *[any] يوزّع المخزون ورقة على كل عمود
            [kings] لا يملأ العمود الفارغ إلا ملك
        }
