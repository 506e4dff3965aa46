harm-dealt = Раздавать рано: сначала можно было положить { CARD($card, form: "acc") } на { CARD($onto, form: "acc") }.
harm-drawn-past =
    Так вы пропускаете { CARD($card, form: "acc") }, хотя { CARD($card, form: "gender") ->
        [m] его
       *[f] её
    } можно было сыграть.
harm-run-ended = Этот ход обрывает серию, хотя её можно было продолжить { CARD($card, form: "ins") }.
harm-elsewhere =
    { $climbs ->
       *[no] { CAP(CARD($card, form: "acc")) } надо было положить на { CARD($onto, form: "acc") }.
        [yes] { CAP(CARD($card, form: "acc")) } надо было сыграть позже, вслед за { CARD($onto, form: "ins") }.
    }
harm-left-table =
    { $home ->
       *[yes]
            { CAP(CARD($card)) } уходит в дом слишком рано: на { CARD($card, form: "gender") ->
                [m] него
               *[f] неё
            } надо было положить { CARD($other, form: "acc") }.
        [no]
            { CAP(CARD($card)) } теперь в ячейке, и на { CARD($card, form: "gender") ->
                [m] него
               *[f] неё
            } уже не положить { CARD($other, form: "acc") }.
    }
harm-place = Этот ход занимает место на { CARD($onto, form: "pre") }, нужное для { CARD($other, form: "gen") }.
harm-buried =
    { $home ->
       *[no]
            Этот ход заваливает { CARD($card, form: "acc") }, а { CARD($card, form: "gender") ->
                [m] его
               *[f] её
            } сначала надо было переложить.
        [yes]
            Этот ход заваливает { CARD($card, form: "acc") }, а { CARD($card, form: "gender") ->
                [m] его
               *[f] её
            } сначала надо было отправить в дом.
    }
harm-column = Этот ход занимает пустой столбец, нужный для { CARD($other, form: "gen") }.
harm-cell = Этот ход занимает ячейку, нужную для { CARD($other, form: "gen") }.
harm-stock-shifted = Без { CARD($card, form: "gen") } колода выходит иначе, и до { CARD($other, form: "gen") } не добраться.
harm-stock-order = Если взять { CARD($card, form: "acc") } из сброса сейчас, на следующем проходе выйдут другие карты.
harm-pair-passed = Так вы пропускаете пару: { CARD($cards, form: "acc") }.
harm-partner = { CAP(CARD($card, form: "acc")) } надо было убрать в паре с { CARD($other, form: "ins") }.
