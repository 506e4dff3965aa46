compare-same = C’est le coup de l’indice.
compare-comes-anyway = C’est aussi bien : les indices l’auraient bientôt joué.
compare-wins-too = C’est aussi bien : la partie reste gagnable.
compare-alike = D’après ce que vous voyez, aucun des deux coups n’est clairement meilleur.
compare-slower =
    { $moves ->
        [one] Ce coup gagne aussi, mais l’indice atteint la même position { $moves } coup plus tôt.
       *[other] Ce coup gagne aussi, mais l’indice atteint la même position { $moves } coups plus tôt.
    }
compare-safer =
    { $hint ->
       *[yes] Ce coup peut encore gagner, mais d’après ce que vous voyez, l’indice est plus sûr : il gagne dans { $other } % des cas, contre { $yours } %.
        [no] Ce coup gagne aussi et, d’après ce que vous voyez, il est plus sûr : il gagne dans { $yours } % des cas, contre { $other } %.
    }
compare-worse = D’après ce que vous voyez, ce coup est moins bon : il gagne dans { $yours } % des cas, contre { $other } % pour l’indice.
compare-better = D’après ce que vous voyez, ce coup est meilleur : il gagne dans { $yours } % des cas, contre { $other } % pour l’indice.
compare-only-it-is-proved = Ce coup gagne. Le solveur n’a pas pu en dire autant de l’indice.
compare-loses =
    { $rescue ->
       *[none]
            { $sure ->
               *[yes] Ce coup fait perdre la partie.
                [no] Après ce coup, la partie est perdue. Elle l’est peut-être déjà.
            }
        [shuffle] Après ce coup, impossible de gagner sans mélanger.
    }
compare-already-lost =
    { $rescue ->
       *[none] Aucun des deux coups ne gagne : la partie est déjà perdue.
        [shuffle] Aucun des deux coups ne gagne sans mélanger.
    }
compare-unsure =
    { $wins ->
       *[yes] Incertain. L’indice gagne, mais le solveur ignore si ce coup gagne aussi.
        [no] Incertain. Le solveur ignore si l’un des deux coups gagne.
    }

compare-no-move =
    { $piece ->
       *[card] Cette carte n’est pas jouable. { $why }.
        [tile] { $why }.
        [peg] { $why }.
    }
needs-a-card =
    { $build ->
       *[colours]
            { $red ->
                [yes] Il lui faut { RANK($rank, form: "a") } rouge où se poser
               *[no] Il lui faut { RANK($rank, form: "black") } où se poser
            }
        [suit] Il lui faut { CARD($card, form: "the") } pour se poser
        [any] Il lui faut { RANK($rank, form: "a") } où se poser
    }
needs-a-gap =
    { $fills ->
       *[yes] Il lui faut une colonne vide
        [no] Un roi ne peut que monter aux fondations
    }

compare-nothing =
    { $piece ->
       *[card] Jouez d’abord un coup, ou prenez une carte
        [tile] Jouez d’abord un coup, ou prenez une tuile
        [peg] Jouez d’abord un coup, ou prenez une bille
    }
compare-was-stuck = Aucun coup n’était utile : il n’y a pas d’indice à comparer
