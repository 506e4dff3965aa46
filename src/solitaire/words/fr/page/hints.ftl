hint-show = Voir
hint-why = Raison

hint-look =
    { $piece ->
       *[card] Regardez cette carte.
        [tile] Regardez cette tuile.
        [peg] Regardez cette bille.
    }
hint-look-at = Regardez : { $piece }.
hint-again-for-move = Un autre appui sur Indice montre le coup.
hint-again-for-why = Un autre appui sur Indice en donne la raison.

why-not = Pourquoi pas ceci ?
why-not-last = Pourquoi pas mon dernier coup ?
why-not-yours = Votre coup
why-not-hint = Indice
why-not-hint-because = Indice : { $reason }
why-not-take-back = Annuler le coup
why-not-said-yours = Votre coup : { $move }.
why-not-said-hint = L’indice : { $move }.
