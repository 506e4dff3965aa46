hint-show = Ver
hint-why = Por quê?

hint-look =
    { $piece ->
       *[card] Olhe para esta carta.
        [tile] Olhe para esta peça.
        [peg] Olhe para este pino.
    }
hint-look-at = Olhe para: { $piece }.
hint-again-for-move = Peça a dica de novo para ver a jogada.
hint-again-for-why = Peça a dica de novo para saber o porquê.

why-not = Por que não esta?
why-not-last = Por que não minha última jogada?
why-not-yours = Sua jogada
why-not-hint = Dica
why-not-hint-because = Dica: { $reason }
why-not-take-back = Voltar atrás
why-not-said-yours = Sua jogada: { $move }.
why-not-said-hint = A dica: { $move }.
