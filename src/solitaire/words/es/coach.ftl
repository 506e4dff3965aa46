no-daily-deal = No se encontró para el { $day } ningún reparto comprobado como ganable
hint-though-lost =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }, aunque la partida ya no se puede ganar.
        [shuffle] { UNSTOPPED($reason) }, aunque la partida ya no se puede ganar sin barajar.
    }
hint-though-unsure =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }, aunque el solucionador no sabe si aún se puede ganar.
        [shuffle] { UNSTOPPED($reason) }, aunque el solucionador no sabe si aún se puede ganar sin barajar.
    }

review-lost-by =
    { $rescue ->
       *[none] La partida se perdió en la jugada { $number }: «{ $move }».
        [shuffle] Salvo barajando, la partida se perdió en la jugada { $number }: «{ $move }».
    }
review-instead =
    { $wins ->
       *[yes]
            { $draws ->
               *[no] Con «{ $move }» aún se podía ganar.
                [yes] Robando más y jugando luego «{ $move }», aún se podía ganar.
            }
        [no]
            { $draws ->
               *[no] Era mejor «{ $move }».
                [yes] Era mejor seguir robando y luego jugar «{ $move }».
            }
    }
review-draw-instead = Podía esperar. Era mejor robar y ver antes más cartas del mazo.
review-habit = { $title }. { $tip }
review-won =
    { $moves ->
        [one] Ganaste en { $moves } jugada, sin dejar escapar nunca la victoria.
       *[other] Ganaste en { $moves } jugadas, sin dejar escapar nunca la victoria.
    }
review-won-anyway =
    { $moves ->
        [one] Ganaste en { $moves } jugada.
       *[other] Ganaste en { $moves } jugadas.
    }
review-taken-back =
    { $won ->
       *[yes] Ganaste, tras deshacer una jugada perdedora.
        [no] Deshiciste una jugada perdedora, y la partida vuelve a ser ganable.
    }
review-still-winnable = Ninguna jugada ha echado a perder la partida: aún se puede ganar.
review-never-winnable = Esta partida no se podía ganar, jugaras lo que jugaras.
review-unknown = El solucionador no sabe si esta partida se podía ganar.
review-lost-before = En la jugada { $lost }, la partida ya estaba perdida. El solucionador no sabe más.
review-winnable-after =
    { $winnable ->
        [0] La partida se podía ganar al inicio.
       *[other] La partida se podía ganar tras la jugada { $winnable }.
    } El solucionador no sabe más.
review-between =
    { $winnable ->
        [0] La partida se podía ganar al inicio, y en la jugada { $lost } ya estaba perdida.
       *[other] La partida se podía ganar tras la jugada { $winnable }, y en la { $lost } ya estaba perdida.
    } El solucionador no sabe más.
review-seen-all =
    { $piece ->
       *[card] Fue un error, no mala suerte: habías visto todas las cartas.
        [tile] Fue un error, no mala suerte: habías visto todas las fichas.
        [peg] Fue un error, no mala suerte: habías visto todas las clavijas.
    }
review-could-see =
    { $piece ->
       *[card] Fue un error, a juzgar por las cartas que veías.
        [tile] Fue un error, a juzgar por las fichas que veías.
    } { $odds }
review-odds = Te dejó una probabilidad del { $yours }%, cuando podías tener el { $better }%.
review-bad-luck =
    { $piece ->
       *[card] Digamos que fue mala suerte: con las cartas que veías, la jugada ganadora no era claramente mejor.
        [tile] Digamos que fue mala suerte: con las fichas que veías, la jugada ganadora no era claramente mejor.
    }

moment-slip =
    { $undone ->
        [yes] Jugada { $number }, deshecha
       *[no] Jugada { $number }
    }: { $kind ->
        [unlucky] la mala suerte costó la partida
       *[mistake]
            { $lost ->
                [yes] un error que costó la partida
               *[no] un error
            }
    }
moment-find = Jugada { $number }: tu mejor jugada
moment-beat = Te dio una probabilidad del { $yours }%, frente al { $other }% de una jugada tentadora.
moment-kept-win =
    { $losers ->
        [1] Así conservaste la victoria, que se habría perdido con una jugada tentadora.
       *[other] Así conservaste la victoria, que se habría perdido con { $losers } de las { $moves } jugadas.
    }
moment-would-leave = Habría dejado una probabilidad del { $chance }%.
moment-would-lose = Habría costado la partida.
moment-luck =
    { $good ->
       *[yes] Jugada { $number }: buena suerte
        [no] Jugada { $number }: mala suerte
    }
moment-swing = Tu probabilidad pasó del { $before }% al { $after }%.

level-offer =
    { $level ->
        [casual] Probar el nivel básico
       *[strong] Probar el nivel avanzado
        [expert] Probar el nivel experto
    }
level-why = Ganaste { $won } de tus últimas { $matches } partidas.

trend-too-few = Tras { $games } partidas, aquí verás si estás mejorando.
trend-wins =
    { $way ->
        [up] Estás mejorando: ganaste el { $now }% de tus últimas { $games } partidas, frente al { $before }% de antes.
        [down] Un bajón: ganaste el { $now }% de tus últimas { $games } partidas, frente al { $before }% de antes.
        [faster] Estás mejorando: ganas cada vez más rápido. Ganaste el { $now }% de tus últimas { $games } partidas, frente al { $before }% de antes.
       *[steady] Estable, descontando la suerte: ganaste el { $now }% de tus últimas { $games } partidas, frente al { $before }% de antes.
    }
trend-score =
    { $way ->
        [up] Estás mejorando
        [down] Un bajón
       *[steady] Estable, descontando la suerte
    }: tu racha media fue de { NUMBER($now, minimumFractionDigits: 1, maximumFractionDigits: 1) } en tus últimas { $games } partidas, frente a { NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) } antes.
