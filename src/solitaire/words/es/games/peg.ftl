peg = Senku

peg-board = Tablero
    .choice =
        { $value ->
           *[english] Inglés
            [european] Europeo
            [triangle] Triángulo
        }
peg-rules =
    { $board ->
       *[english] Tablero inglés
        [european] Tablero europeo
        [triangle] Tablero triangular
    }
peg-english = Inglés
    .line = 33 huecos en cruz. Intenta terminar en el centro
peg-european = Europeo
    .line = 37 huecos, y mucho más difícil de ganar
peg-triangle = Triángulo
    .line = 15 huecos, para una partida rápida

peg-stranded-peg = Dejar una clavija aislada
    .tip = Antes de saltar, comprueba que las clavijas que dejas atrás sigan teniendo una vecina.
peg-into-corner = Saltar a una esquina
    .tip = No se puede saltar sobre una clavija en una esquina, y hace falta otra para sacarla.
peg-outward-jump = Saltar alejándose del centro
    .tip = Salta hacia dentro siempre que puedas: una clavija en el borde tiene pocas formas de volver.
peg-edge-left-late = Jugar en el centro dejando el borde para después
    .tip = Despeja las clavijas exteriores mientras aún tengan otras cerca para saltar.

peg-hole =
    { $centre ->
        [yes] { $hole }, el centro
       *[no] { $hole }
    }
peg-can-jump = { $hole }, puede saltar a { OR($to) }
peg-tray = bandeja
peg-taken =
    { $taken ->
        [one] { $taken } clavija capturada, { $left } en el tablero
       *[other] { $taken } clavijas capturadas, { $left } en el tablero
    }

peg-jump = Saltar de { $hole } a { $to }
peg-jumped =
    Saltas de { $hole } a { $to }, sobre { $over }. { $pegs ->
        [one] Queda { $pegs } clavija.
       *[other] Quedan { $pegs } clavijas.
    }
peg-stuck = Quedan { $pegs } clavijas y ninguna puede saltar.
peg-ends = La última clavija queda en { $hole }.
peg-ends-in-centre = La última clavija queda en el centro: un final perfecto.
peg-ends-at-start = La última clavija queda en { $hole }, justo el hueco que empezó vacío.
peg-ends-at-side = La última clavija queda en { $hole }. El último salto, hecho al revés, termina en el centro.

peg-not-a-move = { $move } no es una jugada: escribe una como d2-d4
peg-no-hole = Este tablero no tiene el hueco { $hole }
peg-diagonal = Una clavija no puede saltar en diagonal
peg-not-a-jump = Una clavija salta en línea recta sobre otra y cae en el hueco siguiente
peg-none-there = No hay clavija en { $hole }
peg-hole-filled = Ya hay una clavija en { $hole }
peg-none-to-jump = En { $hole } no hay clavija sobre la que saltar
peg-pick-a-peg = Elige primero una clavija y luego su hueco
peg-pick-a-hole = Elige un hueco para esa clavija
peg-in-tray = La bandeja guarda las clavijas que ya no juegan
peg-nowhere-to-land = Esa clavija no tiene un hueco vacío donde caer
peg-no-neighbour = Esa clavija no tiene una vecina sobre la que saltar
peg-start-no-hole =
    { $board ->
       *[english] El tablero inglés no tiene el hueco { $hole }: indica los huecos con clavija, como c3 d4
        [european] El tablero europeo no tiene el hueco { $hole }: indica los huecos con clavija, como c3 d4
        [triangle] El tablero triangular no tiene el hueco { $hole }: indica los huecos con clavija, como c3 d4
    }
peg-start-twice = El hueco { $hole } aparece dos veces
peg-start-size = Para empezar hacen falta al menos dos clavijas y un hueco vacío

peg-only-jump = Es el único salto posible.
peg-leaves-fewest =
    { $pegs ->
        [one] Así puedes dejar { $pegs } clavija, el mínimo posible.
       *[other] Así puedes dejar { $pegs } clavijas, el mínimo posible.
    }
peg-out-of-corner = Así sacas una clavija de una esquina.
peg-keeps-together = Es lo que mejor mantiene las clavijas juntas y fuera de las esquinas.

peg-wins =
    { $centre ->
        [yes]
            { $jumps ->
                [1] Así ganas en el centro.
               *[other] Así empiezas una serie de { $jumps } saltos que gana en el centro.
            }
       *[no]
            { $jumps ->
                [1] Así ganas.
               *[other] Así empiezas una serie de { $jumps } saltos que gana la partida.
            }
    }
peg-begins-run = Así empiezas una serie de { $jumps } saltos con una misma clavija.
peg-frees-corner = Así sacas una clavija de una esquina, donde nunca se podría saltar sobre ella.
peg-joins-lone-peg = Así le das una vecina a la clavija aislada de { $hole }.
peg-lines-up = Así la clavija queda lista para saltar otra vez, a { $to }.
peg-sets-up-jump =
    { $there ->
        [yes] Así dejas la clavija donde la de { $hole } puede saltar sobre ella.
       *[no] Así dejas la clavija donde otra podrá saltar sobre ella desde { $hole }.
    }
peg-clears-hole =
    { $there ->
        [yes] Así despejas { $to } para que caiga ahí la clavija de { $hole }.
       *[no] Así despejas { $to } para que caiga ahí una clavija desde { $hole }.
    }
peg-needed-later = Así dejas la clavija donde hará falta dentro de { $jumps } saltos.
