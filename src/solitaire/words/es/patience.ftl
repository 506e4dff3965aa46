not-a-move = { $text } no es una jugada: escribe una como { OR($examples) }
deck-of =
    { $count ->
        [52]
            { $suits ->
                [1] 52 cartas, cuatro de cada pica
               *[2] 52 cartas, dos de cada corazón y de cada pica
            }
       *[104]
            { $suits ->
                [1] 104 cartas, ocho de cada pica
                [2] 104 cartas, cuatro de cada corazón y de cada pica
               *[4] 104 cartas, dos de cada una
            }
    }
already-there = La carta ya está ahí
pile-is-empty = Esa pila está vacía
no-cards-here = No se pueden poner cartas en el mazo ni en el descarte
only-face-up = Solo se mueven las cartas boca arriba
choose-a-card = Elige una carta para mover
choose-a-place = Elige un lugar para { CARD($card, form: "the") }
nowhere-to-go = { CAP(CARD($card, form: "the")) } no tiene adónde ir

column = columna { $number }
column-is-empty = Esa columna está vacía
only-a-run =
    { $build ->
       *[colours] Las cartas solo se mueven juntas en escalera descendente de colores alternos
        [suit] Las cartas solo se mueven juntas en escalera descendente del mismo palo
        [any] Las cartas solo se mueven juntas en escalera descendente
        [nothing] Solo se mueve la última carta de una columna
    }
column-takes =
    { $build ->
       *[colours]
            { $red ->
                [yes] Sobre { CARD($top, form: "the") } solo va { RANK($rank, form: "red") }
               *[no] Sobre { CARD($top, form: "the") } solo va { RANK($rank, form: "black") }
            }
        [suit] Sobre { CARD($top, form: "the") } solo va { CARD($card, form: "the") }
        [any] Sobre { CARD($top, form: "the") } solo va { RANK($rank, form: "a") }
    }
nothing-on-an-ace = Sobre un as no va nada
no-building = No se pueden poner cartas en las columnas
empty-column-takes =
    { $fill ->
       *[kings] Solo un rey puede ocupar una columna vacía
        [nothing] Una columna vacía se queda vacía
    }
no-room-for-run =
    { $room ->
        [one] Hay espacio para mover { $room } carta, no { $count }
       *[other] Hay espacio para mover { $room } cartas, no { $count }
    }{ $cells ->
       *[yes] : libera una celda o una columna
        [no] { "" }
    }
move-onto =
    { $more ->
        [0] { CAP(CARD($card)) } sobre { CARD($top, form: "the") }, columna { $number }
        [one] { CAP(CARD($card)) } y { $more } carta más sobre { CARD($top, form: "the") }, columna { $number }
       *[other] { CAP(CARD($card)) } y { $more } cartas más sobre { CARD($top, form: "the") }, columna { $number }
    }
move-to-empty-column =
    { $more ->
        [0] { CAP(CARD($card)) } a la columna vacía { $number }
        [one] { CAP(CARD($card)) } y { $more } carta más a la columna vacía { $number }
       *[other] { CAP(CARD($card)) } y { $more } cartas más a la columna vacía { $number }
    }
column-left-empty = La columna { $number } queda vacía.
turned-up = Descubres { CARD($card, form: "the") }, columna { $number }.

cell = celda { $number }
cell-is-empty = Esa celda está vacía
cell-holds-one = En una celda solo cabe una carta
cell-holds = En esa celda está { CARD($card, form: "the") }
already-in-a-cell = La carta ya está en una celda
move-to-cell = { CAP(CARD($card)) } a la celda { $number }
cells-free =
    { $count ->
        [0] Las celdas están llenas.
        [one] { $count } celda libre.
       *[other] { $count } celdas libres.
    }

foundation =
    { $second ->
        [yes] segunda base de { SUIT($suit) }
       *[no] base de { SUIT($suit) }
    }
foundation-starts = Una base empieza con su { RANK($rank) }
home-one-at-a-time = Las cartas suben a la base de una en una
home-first = Antes debe subir { CARD($card, form: "the") }
home-stays = La carta que sube a la base se queda ahí
only-top-of-foundation = Solo se mueve la carta superior de una base
move-home = { CAP(CARD($card)) } a su base

finished-runs = escaleras completas
runs-note = { $count } de { $runs }
run-leaves-by-itself = Una escalera del rey al as del mismo palo se retira sola y ya no vuelve
run-left = Una escalera de { SUIT($suit) } se completa y sale de la columna { $number }: { $count } de { $runs }.

stock = mazo
stock-spent = agotado
stock-note =
    { $count ->
        [0] vacío
        [one] { $count } carta
       *[other] { $count } cartas
    }{ $left ->
        [never] { "" }
        [none] , reciclajes ilimitados
        [one] , queda { $left } reciclaje
       *[other] , quedan { $left } reciclajes
    }
stock-is-empty = El mazo está vacío
stock-not-empty = Aún quedan cartas en el mazo
nothing-to-draw = No quedan cartas que robar
no-recycles = No quedan reciclajes
move-draw = Robar del mazo
move-recycle = Reciclar el descarte
drew =
    { $more ->
        [0] Robas { CARD($card, form: "the") }.
       *[other] Robas { CARD($card, form: "the") }, que queda sobre { CARD($under, form: "the") }.
    }
moved-to-waste = { CAP(CARD($card, form: "the")) } pasa al descarte.
recycled =
    { $left ->
        [none] Descarte reciclado.
        [one] Descarte reciclado. Queda { $left } reciclaje.
       *[other] Descarte reciclado. Quedan { $left } reciclajes.
    }
stock-shows = El mazo muestra { CARD($card, form: "the") }.
stock-left-empty = El mazo está vacío.
stuck-no-recycles =
    { $stock ->
        [0] La carta superior del descarte no se puede jugar y no quedan reciclajes.
       *[other] Ninguna de las cartas que faltan por salir se puede jugar y no quedan reciclajes.
    }
stuck-stock-spent = El mazo está agotado y la carta superior del descarte no se puede jugar.
stuck-stock =
    { $draw ->
       *[1] No se puede jugar ninguna carta del mazo ni del descarte.
        [3] Robando de tres en tres no sale ninguna carta que se pueda jugar.
    }
waste = descarte
waste-is-empty = El descarte está vacío
only-top-of-waste = Solo se mueve la carta superior del descarte
waste-shows = El descarte muestra { CARD($card, form: "the") }.

deals-note =
    { $count ->
        [one] queda { $count } reparto
       *[other] quedan { $count } repartos
    }
fill-before-deal = Ocupa todas las columnas vacías antes de repartir
no-cards-to-stock = No se pueden poner cartas en el mazo
move-deal = Repartir una carta a cada columna
move-deal-the-last =
    { $count ->
        [one] Repartir la última carta
       *[other] Repartir las últimas { $count } cartas
    }
dealt-cards = Salen, desde la columna 1: { JOIN(CARD($cards), with: ", ") }.
deals-left =
    { $count ->
        [one] Queda { $count } reparto.
       *[other] Quedan { $count } repartos.
    }
stuck-too-few = No quedan cartas suficientes para ocupar todas las columnas, así que no se puede repartir.

reserve = reserva
no-cards-to-reserve = No se pueden poner cartas en la reserva
reserve-filled = { CAP(CARD($card, form: "the")) } pasa de la reserva a la columna { $number }.
reserve-shows =
    { $card ->
        [none] La reserva está vacía.
       *[other] La reserva muestra { CARD($card, form: "the") }.
    }

place = fila { $row }, carta { $along }
    .covered = fila { $row }, carta { $along }, tapada
    .opened = Destapas { CARD($card, form: "the") }, fila { $row }, carta { $along }.
place-is-empty = Ese lugar está vacío
card-is-covered = { CAP(CARD($card, form: "the")) } está tapad{ CARD($card, form: "o") } por { CARD($covers, form: "the") }

card-not-free = { CAP(CARD($card, form: "the")) } no está libre
waste-takes = Sobre { CARD($top, form: "the") } solo va una carta del valor anterior o del siguiente
stuck-climbing = Ninguna carta libre está un valor por encima o por debajo { CARD($top, form: "of") }.
waste-keeps = La carta que va al descarte se queda ahí
move-to-waste = { CAP(CARD($card)) } al descarte

fan = abanico { $number }
fan-shows =
    { $card ->
        [none] El abanico { $number } queda vacío.
       *[other] El abanico { $number } muestra { CARD($card, form: "the") }.
    }
only-top-of-fan = Solo se mueve la carta superior de un abanico
only-to-the-hole = Las cartas solo van al agujero
hole = agujero negro
hole-keeps = Del agujero no sale nada
move-to-hole = { CAP(CARD($card)) } al agujero

option-draw = Robar
    .choice =
        { $value ->
           *[1] Una carta
            [3] Tres cartas
        }
option-scoring = Puntuación
    .choice =
        { $value ->
            [none] No
           *[standard] Estándar
            [vegas] Vegas
        }
option-gaps = En columnas vacías va
    .choice =
        { $value ->
           *[any] Cualquiera
            [kings] Un rey
            [nothing] Nada
        }
option-suits = Palos
    .choice =
        { $value ->
           *[1] Uno
            [2] Dos
            [4] Cuatro
        }

sign-run = Cadena
sign-par = Par
sign-count = { $count }
run-scores =
    { $points ->
        [one] Cadena de { $count }: { $points } punto.
       *[other] Cadena de { $count }: { $points } puntos.
    }
you-scored = Tu puntuación: { $score }.
against-par =
    { $way ->
        [under] Tu puntuación es { $score }: { $strokes } bajo par.
       *[level] Tu puntuación es { $score }: justo el par.
        [over] Tu puntuación es { $score }: { $strokes } sobre par.
    }
