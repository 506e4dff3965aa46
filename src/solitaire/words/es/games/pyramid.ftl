pyramid = Pirámide
    .line = Parejas que suman 13, con dos reciclajes
pyramid-rules = Dos reciclajes

pyramid-discard = cartas retiradas
pyramid-discard-place = Aquí van los reyes y las parejas que se retiran
pyramid-removed-already = { CAP(CARD($card, form: "the")) } ya se retiró
pyramid-only-tops = Solo se juegan las cartas superiores del mazo y del descarte
pyramid-choose-partner = Elige una pareja para { CARD($card, form: "the") }
pyramid-needs =
    { $rank ->
        [0] Un rey se retira sin pareja
       *[other] { CAP(CARD($card, form: "the")) } necesita { RANK($rank, form: "a") } para sumar 13
    }
pyramid-remove = Retirar { CARD($cards, form: "the") }
pyramid-removed = Retiras { CARD($cards, form: "the") }.
pyramid-waste-shows =
    { $card ->
        [none] El descarte está vacío.
       *[other] El descarte muestra { CARD($card, form: "the") }.
    }
pyramid-stuck = Ninguna carta del mazo ni del descarte hace pareja con una carta libre de la pirámide.
pyramid-stuck-buried = La carta que necesitas está enterrada en el descarte y no quedan reciclajes.

pyramid-clears = Así despejas la pirámide.
pyramid-helps-uncover = Así solo queda una carta sobre { CARD($card, form: "the") }.
pyramid-king-is-safe = Es una jugada segura: ninguna carta necesita un rey.
pyramid-thins = Así aligeras el mazo y el descarte.
pyramid-leads-to-pair = Así llegas a una pareja.
pyramid-leads-to-buried = Así llegas a una carta enterrada en el descarte.
pyramid-digs-out = Así desentierras { CARD($card, form: "the") }, que hará falta para { CARD($partner, form: "the") }.
# $cards may be one card or two, so the player is the subject.
pyramid-brings-up =
    { $what ->
       *[cards]
            { $waiting ->
                [none] Así sacas { CARD($cards, form: "the") }
               *[other] Así sacas { CARD($cards, form: "the") } para { CARD($waiting, form: "the") }
            }
        [unseen]
            { $waiting ->
                [none] Así sacas una carta que puedes retirar
               *[other] Así sacas una pareja para { CARD($waiting, form: "the") }
            }
    }{ $draws ->
        [none] { "" }
        [one] { " " }tras robar { $draws } vez
       *[other] { " " }tras robar { $draws } veces
    }{ $recycled ->
        [yes] , reciclando el descarte.
       *[no] { "." }
    }
pyramid-leave = No retires { CARD($cards, form: "the") }: { CARD($stranded, form: "the") } se quedaría sin pareja.
pyramid-keep = Conserva { CARD($card, form: "the") }: irá con { CARD($partner, form: "the") }.

pyramid-needless-pair = Emparejar mazo y descarte cuando la pirámide necesitaba una de las dos cartas
    .tip = Solo hay que despejar la pirámide, así que conserva las cartas que aún necesita.
pyramid-spent-spare = Gastar una carta de fuera cuando la pareja estaba en la pirámide
    .tip = Empareja dos cartas de la pirámide antes de usar una del mazo o del descarte.
pyramid-wrong-twin = Elegir mal entre dos cartas iguales
    .tip = Retira la que tape más cartas de su propio valor y del de su pareja.
pyramid-stranded-card = Quitarle la pareja a una carta enterrada
    .tip = Cuenta las parejas que quedan: una carta no puede usar una que tenga encima o debajo.
pyramid-overlooked-pair = Pasar por alto una pareja
    .tip = Mira el mazo y el descarte antes de robar: puede que sus cartas no vuelvan a salir.
