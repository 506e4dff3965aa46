tripeaks = القمم الثلاث
tripeaks-rules =
    { $faces ->
       *[down] مقلوبة
        [up] مكشوفة
    }
    .line =
        { $faces ->
           *[down] تنكشف الورقة متى أُزيلت الورقتان اللتان فوقها
            [up] كل أوراق القمم ظاهرة من البداية
        }
tripeaks-faces = الأوراق المغطاة
    .choice =
        { $value ->
           *[down] مقلوبة
            [up] مكشوفة
        }
