canfield = كانفيلد
canfield-rules =
    { $scoring ->
       *[none] سحب { $draw }
        [vegas] فيغاس، سحب { $draw }
    }
    .line =
        { $scoring ->
           *[none]
                { $draw ->
                    [1] ورقة واحدة كل مرة، بدورات بلا حد
                   *[3] ثلاث أوراق كل مرة، بدورات بلا حد
                }
            [vegas] ادفع 52 دولارًا، واربح 5 عن كل ورقة
        }
