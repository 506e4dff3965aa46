compare-same = Es la jugada de la pista.
compare-comes-anyway = Es igual de buena: las pistas la harían pronto de todos modos.
compare-wins-too = Es igual de buena: aún se puede ganar.
compare-alike = Con lo que puedes ver, ninguna de las dos es claramente mejor.
compare-slower =
    { $moves ->
        [one] También gana, pero la pista llega a la misma posición { $moves } jugada antes.
       *[other] También gana, pero la pista llega a la misma posición { $moves } jugadas antes.
    }
compare-safer =
    { $hint ->
       *[yes] Así aún se puede ganar, pero con lo que ves la pista es más segura: gana el { $other }% de las veces, frente al { $yours }%.
        [no] También gana, y con lo que puedes ver es más segura: gana el { $yours }% de las veces, frente al { $other }%.
    }
compare-worse = Con lo que puedes ver, es peor: gana el { $yours }% de las veces, frente al { $other }% de la pista.
compare-better = Con lo que puedes ver, es mejor: gana el { $yours }% de las veces, frente al { $other }% de la pista.
compare-only-it-is-proved = Esta jugada gana. El solucionador no pudo asegurar lo mismo de la pista.
compare-loses =
    { $rescue ->
       *[none]
            { $sure ->
               *[yes] Así se pierde la partida.
                [no] Después de esto, la partida está perdida. Quizá ya lo estaba.
            }
        [shuffle] Después de esto, no se puede ganar sin barajar.
    }
compare-already-lost =
    { $rescue ->
       *[none] Ninguna de las dos gana: la partida ya está perdida.
        [shuffle] Ninguna de las dos gana sin barajar.
    }
compare-unsure =
    { $wins ->
       *[yes] No está claro. La pista gana, pero el solucionador no sabe si esta jugada también.
        [no] No está claro. El solucionador no sabe si alguna de las dos gana.
    }

compare-no-move =
    { $piece ->
       *[card] Esta carta no tiene jugada. { $why }.
        [tile] { $why }.
        [peg] { $why }.
    }
needs-a-card =
    { $build ->
       *[colours]
            { $red ->
                [yes] Tiene que ir sobre { RANK($rank, form: "red") }
               *[no] Tiene que ir sobre { RANK($rank, form: "black") }
            }
        [suit] Tiene que ir sobre { CARD($card, form: "the") }
        [any] Tiene que ir sobre { RANK($rank, form: "a") }
    }
needs-a-gap =
    { $fills ->
       *[yes] Necesita una columna vacía
        [no] Un rey solo puede subir a la base
    }

compare-nothing =
    { $piece ->
       *[card] Haz una jugada o toma una carta, y luego pregunta
        [tile] Haz una jugada o toma una ficha, y luego pregunta
        [peg] Haz una jugada o toma una clavija, y luego pregunta
    }
compare-was-stuck = Ahí ninguna jugada servía, así que no hay pista con la que comparar
