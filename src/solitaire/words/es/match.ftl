match-level = Rivales
    .choice =
        { $value ->
            [casual] Básico
           *[strong] Avanzado
            [expert] Experto
        }
match-length = Duración de la partida
    .choice = A { $value }
match-strong = Avanzado
    .line = La máquina cuenta las cartas que ha visto
match-casual = Básico
    .line = La máquina sigue reglas sencillas
match-expert = Experto
    .line = La máquina lee tu juego, se anticipa y vigila el marcador

# .whom follows a preposition.
seat =
    { $seat ->
       *[you] Tú
        [west] Oeste
        [north] Norte
        [east] Este
    }
    .whom =
        { $seat ->
            [you] ti
           *[other] { SEAT($seat) }
        }

match-hand =
    { $seat ->
        [you] tu mano
       *[other] mano de { SEAT($seat) }
    }
match-stock = mazo
match-discards = descarte
match-discards-title = Descartes
match-latest-first = Los últimos primero
match-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
match-seat-total = { SEAT($seat) }: { $total }
match-next-button = Otra mano
match-goal =
    { $lowest ->
        [yes] La partida termina a los { $goal } puntos, y gana el total más bajo.
       *[no] La partida termina a los { $goal } puntos, y gana el total más alto.
    }
match-won =
    { $seat ->
        [you] Ganas la partida con { $total }.
       *[other] { SEAT($seat) } gana la partida con { $total }.
    }

match-draw = Robar del mazo
match-play = Jugar { CARD($card, form: "the") }
match-plays =
    { $seat ->
        [you] Juegas { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } juega { CARD($card, form: "the") }.
    }
match-next = Repartir la siguiente mano
match-carries-on = Así continúa la partida.
match-hand-begins = Mano { $number }.
match-your-turn = Tu turno.
match-points = { SEAT($seat) } { $points }
match-totals = Totales: { $totals }.

match-stays-alive = Es tu mejor opción para seguir en la partida.
match-may-win = Es tu mejor opción para ganar la partida en esta mano.

hand-review-too-soon = Una mano solo se puede analizar cuando termina
hand-review-faultless = No cometiste ningún error claro.
hand-review-mistake = Error: { $move }
hand-review-cost =
    { $points ->
        [one] En promedio, esto cuesta { $points } punto. Mejor: { $move }.
       *[other] En promedio, esto cuesta { $points } puntos. Mejor: { $move }.
    }
hand-review-luck =
    { $dealt ->
        [yes]
            { $good ->
               *[yes] Tuviste suerte en el reparto
                [no] Mala suerte en el reparto
            }
       *[no]
            { $good ->
               *[yes] Tuviste suerte en el juego
                [no] Mala suerte en el juego
            }
    }
hand-review-swing = Tu probabilidad de ganar la partida pasó del { $before }% al { $after }%.

match-over = La partida terminó
match-hand-over = Esta mano terminó: pasa a la siguiente
match-hand-not-over = Esta mano aún no ha terminado
match-no-such-seat = { $move } no es una jugada: ahí no hay ningún rival
match-out-of-turn =
    { $seat ->
        [you] Es tu turno
       *[other] Es el turno de { SEAT($seat) }
    }
match-not-held = No tienes { CARD($card, form: "the") }
