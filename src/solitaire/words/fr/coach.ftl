no-daily-deal = Aucune donne n’a pu être prouvée gagnable pour le { $day }
hint-though-lost =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }, même si la partie ne peut plus être gagnée.
        [shuffle] { UNSTOPPED($reason) }, même si la partie ne peut plus être gagnée sans mélanger.
    }
hint-though-unsure =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }, mais le solveur ignore si la partie est encore gagnable.
        [shuffle] { UNSTOPPED($reason) }, mais le solveur ignore si la partie est encore gagnable sans mélanger.
    }

review-lost-by =
    { $rescue ->
       *[none] Le coup { $number } a fait perdre la partie : « { $move } ».
        [shuffle] Le coup { $number } a fait perdre la partie, à moins de mélanger : « { $move } ».
    }
review-instead =
    { $wins ->
       *[yes]
            { $draws ->
               *[no] « { $move } » aurait préservé la victoire.
                [yes] Piocher encore, puis jouer « { $move } », aurait préservé la victoire.
            }
        [no]
            { $draws ->
               *[no] « { $move } » était un meilleur coup.
                [yes] Mieux valait piocher encore, puis jouer « { $move } ».
            }
    }
review-draw-instead = Cela pouvait attendre. Mieux valait d’abord piocher, pour voir plus de cartes.
review-habit = { $title }. { $tip }
review-won =
    { $moves ->
        [one] Vous avez gagné en { $moves } coup, sans jamais laisser filer la victoire.
       *[other] Vous avez gagné en { $moves } coups, sans jamais laisser filer la victoire.
    }
review-won-anyway =
    { $moves ->
        [one] Vous avez gagné en { $moves } coup.
       *[other] Vous avez gagné en { $moves } coups.
    }
review-taken-back =
    { $won ->
       *[yes] Vous avez gagné, après avoir annulé un coup perdant.
        [no] Vous avez annulé un coup perdant, et la partie est de nouveau gagnable.
    }
review-still-winnable = Aucun coup n’a fait perdre cette partie : elle est encore gagnable.
review-never-winnable = Cette partie était ingagnable, quels que soient vos coups.
review-unknown = Le solveur ignore si cette partie était gagnable.
review-lost-before = Au coup { $lost }, la partie était perdue. Le solveur ne peut en dire plus.
review-winnable-after =
    { $winnable ->
        [0] La partie était gagnable au départ.
       *[other] La partie était gagnable après le coup { $winnable }.
    } Le solveur ne peut en dire plus.
review-between =
    { $winnable ->
        [0] La partie était gagnable au départ, et perdue au plus tard au coup { $lost }.
       *[other] La partie était gagnable après le coup { $winnable }, et perdue au plus tard au coup { $lost }.
    } Le solveur ne peut en dire plus.
review-seen-all =
    { $piece ->
       *[card] C’était une erreur, pas de la malchance : vous aviez vu toutes les cartes.
        [tile] C’était une erreur, pas de la malchance : vous aviez vu toutes les tuiles.
        [peg] C’était une erreur, pas de la malchance : vous aviez vu toutes les billes.
    }
review-could-see =
    { $piece ->
       *[card] C’était une erreur, d’après les cartes visibles.
        [tile] C’était une erreur, d’après les tuiles visibles.
    } { $odds }
review-odds = Ce coup vous laissait { $yours } % de chances, alors que vous pouviez en avoir { $better } %.
review-bad-luck =
    { $piece ->
       *[card] Pas de chance : d’après les cartes visibles, le coup gagnant n’était pas clairement meilleur.
        [tile] Pas de chance : d’après les tuiles visibles, le coup gagnant n’était pas clairement meilleur.
    }

moment-slip =
    { $undone ->
        [yes] Coup { $number }, annulé
       *[no] Coup { $number }
    } : { $kind ->
        [unlucky] la malchance a coûté la partie
       *[mistake]
            { $lost ->
                [yes] une erreur qui a coûté la partie
               *[no] une erreur
            }
    }
moment-find = Coup { $number } : votre meilleur coup
moment-beat = Ce coup vous donnait { $yours } % de chances, contre { $other } % pour un coup tentant.
moment-kept-win =
    { $losers ->
        [1] Ce coup préservait la victoire, là où un coup tentant aurait perdu.
       *[other] Ce coup préservait la victoire, là où { $losers } des { $moves } coups auraient perdu.
    }
moment-would-leave = Ce coup aurait laissé { $chance } % de chances.
moment-would-lose = Ce coup aurait fait perdre la partie.
moment-luck =
    { $good ->
       *[yes] Coup { $number } : de la chance
        [no] Coup { $number } : pas de chance
    }
moment-swing = Vos chances sont passées de { $before } % à { $after } %.

level-offer =
    { $level ->
        [casual] Essayer le niveau amateur
       *[strong] Essayer le niveau confirmé
        [expert] Essayer le niveau expert
    }
level-why = Vous avez gagné { $won } de vos { $matches } dernières parties.

trend-too-few = Après { $games } parties, vous verrez ici si vous progressez.
trend-wins =
    { $way ->
        [up] Vous progressez : vous avez gagné { $now } % de vos { $games } dernières parties, contre { $before } % auparavant.
        [down] En baisse : vous avez gagné { $now } % de vos { $games } dernières parties, contre { $before } % auparavant.
        [faster] Vous progressez : vous gagnez plus vite. Vous avez gagné { $now } % de vos { $games } dernières parties, contre { $before } % auparavant.
       *[steady] Stable, compte tenu du hasard : vous avez gagné { $now } % de vos { $games } dernières parties, contre { $before } % auparavant.
    }
trend-score =
    { $way ->
        [up] Vous progressez
        [down] En baisse
       *[steady] Stable, compte tenu du hasard
    } : votre série moyenne est de { NUMBER($now, minimumFractionDigits: 1, maximumFractionDigits: 1) } sur vos { $games } dernières parties, contre { NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) } auparavant.
