hint-show = Ver
hint-why = Motivo

hint-look =
    { $piece ->
       *[card] Fíjate en esta carta.
        [tile] Fíjate en esta ficha.
        [peg] Fíjate en esta clavija.
    }
hint-look-at = Fíjate en: { $piece }.
hint-again-for-move = Pulsa Pista otra vez para ver la jugada.
hint-again-for-why = Pulsa Pista otra vez para saber el motivo.

why-not = ¿Por qué no esta?
why-not-last = ¿Por qué no mi última jugada?
why-not-yours = Tu jugada
why-not-hint = Pista
why-not-hint-because = Pista: { $reason }
why-not-take-back = Deshacerla
why-not-said-yours = Tu jugada: { $move }.
why-not-said-hint = La pista: { $move }.
