golf = Golf
golf-rules =
    { $wrap ->
       *[no] Rey y as separados
        [yes] Putt Putt
    }
    .line =
        { $wrap ->
           *[no] La cadena no pasa del rey ni del as
            [yes] El rey y el as son vecinos, y las cadenas llegan más lejos
        }
golf-wrap = Rey y as
    .choice =
        { $value ->
           *[no] Separados
            [yes] Vecinos
        }
