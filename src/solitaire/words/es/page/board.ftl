board-name = Mesa
board-card = { CAP(CARD($card)) }
board-peg = Clavija
board-piece = { $piece }, { JOIN($where, with: ", ") }
# A $pile may be of either gender, so "vacío" agrees with "espacio".
board-pile =
    { $cards ->
        [0] { CAP($pile) }, espacio vacío
       *[other]
            { $backs ->
                [0] { CAP($pile) }
               *[other] { CAP($pile) }, { $backs } boca abajo
            }
    }
board-pile-awaits = { CAP($pile) }, espacio vacío, admite { CARD($card, form: "the") }
board-pile-noted = { CAP($pile) }, { $note }
board-control = { $control }. { $pile }
board-draw = Robar
board-recycle = Reciclar
board-try-pagoda = Prueba la Pagoda, pensada para el teléfono en vertical

board-picked-up = Tomas: { $piece }. { $prompt }
board-put-back = Vuelve a su lugar.
board-prompt-place = Elige adónde va.
board-prompt-partner = Elige su pareja.
board-prompt-match = Elige su pareja.
board-prompt-hole = Elige un hueco.
board-prompt-pass = Elige tres y luego pulsa Pasar.
board-prompt-discard = Ahora descarta esa carta, o cierra si puedes.
board-prompt-suit = Ahora pide un palo.

board-tile-number =
    { $number ->
        [1] Uno
        [2] Dos
        [3] Tres
        [4] Cuatro
        [5] Cinco
        [6] Seis
        [7] Siete
        [8] Ocho
       *[9] Nueve
    }
board-tile-suited =
    { $suit ->
        [D] { $number } de círculos
        [B] { $number } de bambúes
       *[C] { $number } de caracteres
    }
board-tile-honour =
    { $tile ->
        [EW] Viento del este
        [SW] Viento del sur
        [WW] Viento del oeste
        [NW] Viento del norte
        [RD] Dragón rojo
        [GD] Dragón verde
        [WD] Dragón blanco
        [F1] Flor de ciruelo
        [F2] Flor de orquídea
        [F3] Flor de crisantemo
        [F4] Flor de loto
        [S1] Estación de primavera
        [S2] Estación de verano
        [S3] Estación de otoño
       *[S4] Estación de invierno
    }
