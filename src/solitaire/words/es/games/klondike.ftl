klondike = Klondike

klondike-recycles = Reciclajes
    .choice =
        { $value ->
            [none] Sin límite
           *[other] { $value }
        }
klondike-rules =
    { $scoring ->
        [vegas] Vegas, robar { $draw }
       *[other] Robar { $draw }
    }{ $recycles ->
        [usual] { "" }
        [none] , reciclajes ilimitados
        [0] , una pasada
        [one] , { $recycles } reciclaje
       *[other] , { $recycles } reciclajes
    }{ $scoring ->
        [none] , sin puntos
       *[other] { "" }
    }
klondike-draw-1 = Robar 1
    .line = De una en una, tantas veces como quieras
klondike-three-recycles = Robar 1, tres reciclajes
    .line = Cuatro pasadas del mazo
klondike-draw-3 = Robar 3
    .line = De tres en tres, tantas veces como quieras
klondike-vegas-1 = Vegas, robar 1
    .line = Pagas $52 y ganas $5 por carta. Una pasada
klondike-vegas-3 = Vegas, robar 3
    .line = Pagas $52 y ganas $5 por carta. Tres pasadas

klondike-frees = Así liberas una columna.
klondike-frees-for =
    { $king ->
        [none] Así liberas una columna para un rey.
       *[other] Así liberas una columna para { CARD($king, form: "the") }.
    }
klondike-towards-turn = Es un paso para descubrir una carta oculta.
klondike-towards-waste = Es un paso para jugar una carta del descarte.
klondike-more-home = Así suben más cartas a las bases.
klondike-shifts-stock = Al jugar del descarte, cambias lo que sale en la próxima pasada.
klondike-brings-back = Así recuperas { CARD($card, form: "the") }: encima irá { CARD($other, form: "the") }.
klondike-keeps = Así mantienes en juego { CARD($card, form: "the") }: encima irá { CARD($other, form: "the") }.
klondike-uncovers-to-play = Así destapas { CARD($card, form: "the") }, que se jugará después.

klondike-early-home = Subir demasiado pronto una carta intermedia
    .tip = Una carta puede bajar de la base para recibir otra más baja.
klondike-wrong-king = Poner el rey equivocado en una columna vacía
    .tip = Espera al rey que descubra una carta, o que sirva para las reinas que ves.
klondike-wasted-recycle = Malgastar un reciclaje
    .tip = Si las pasadas son limitadas, haz todas las jugadas que puedas antes de seguir con el mazo.
klondike-overlooked-waste = Pasar por alto una carta del descarte
    .tip = Mira el descarte antes de robar: puede que su carta no vuelva a salir.
klondike-shallow-pile = Descubrir en una pila baja pudiendo hacerlo en una más alta
    .tip = Si puedes descubrir dos cartas, empieza por la pila que oculte más.
klondike-needless-card = Jugar una carta del descarte sin ganar nada
    .tip = Deja la carta en el descarte hasta que sirva: podría ocupar el lugar que otra necesita.
klondike-idle-run = Mover una escalera en vano pudiendo descubrir una carta
    .tip = Descubre primero una carta oculta, antes de que se ocupe el lugar que lo permite.
