peg = Solitaire à billes

peg-board = Plateau
    .choice =
        { $value ->
           *[english] Anglais
            [european] Européen
            [triangle] Triangle
        }
peg-rules =
    { $board ->
       *[english] Anglais
        [european] Européen
        [triangle] Triangle
    }
peg-english = Anglais
    .line = 33 trous en croix. Essayez de finir au centre
peg-european = Européen
    .line = 37 trous, et bien plus difficile
peg-triangle = Triangle
    .line = 15 trous, pour une partie rapide

peg-stranded-peg = Une bille laissée seule
    .tip = Avant de sauter, vérifiez que les billes laissées derrière gardent une voisine.
peg-into-corner = Un saut dans un coin
    .tip = Une bille dans un coin ne peut pas être prise, et il en faut une autre pour l’en sortir.
peg-outward-jump = Un saut qui s’éloigne du centre
    .tip = Sautez vers l’intérieur quand vous le pouvez : une bille au bord a peu de chemins de retour.
peg-edge-left-late = Le centre joué, alors que le bord attendait
    .tip = Prenez les billes du bord tant qu’il en reste à côté pour sauter.

peg-hole =
    { $centre ->
        [yes] { $hole }, le centre
       *[no] { $hole }
    }
peg-can-jump = { $hole }, peut sauter en { OR($to) }
peg-tray = rigole
peg-taken =
    { $taken ->
        [one] { $taken } bille prise, { $left } en jeu
       *[other] { $taken } billes prises, { $left } en jeu
    }

peg-jump = Sauter de { $hole } en { $to }
peg-jumped =
    Saut de { $hole } en { $to }, par-dessus { $over }. { $pegs ->
        [one] Il reste { $pegs } bille.
       *[other] Il reste { $pegs } billes.
    }
peg-stuck = Il reste { $pegs } billes, et aucune ne peut sauter.
peg-ends = La dernière bille est en { $hole }.
peg-ends-in-centre = La dernière bille est au centre : une fin parfaite.
peg-ends-at-start = La dernière bille est en { $hole }, le trou même qui était vide au départ.
peg-ends-at-side = La dernière bille est en { $hole }. Joué dans l’autre sens, le dernier saut finit au centre.

peg-not-a-move = { $move } n’est pas un coup : écrivez par exemple d2-d4
peg-no-hole = Ce plateau n’a pas de trou { $hole }
peg-diagonal = Une bille ne saute pas en diagonale
peg-not-a-jump = Une bille saute tout droit par-dessus une autre, dans le trou juste derrière
peg-none-there = Il n’y a pas de bille en { $hole }
peg-hole-filled = Il y a déjà une bille en { $hole }
peg-none-to-jump = Il n’y a pas de bille à sauter en { $hole }
peg-pick-a-peg = Choisissez d’abord une bille, puis son trou
peg-pick-a-hole = Choisissez un trou pour cette bille
peg-in-tray = La rigole contient les billes hors jeu
peg-nowhere-to-land = Cette bille n’a aucun trou vide où retomber
peg-no-neighbour = Cette bille n’a aucune voisine à sauter
peg-start-no-hole =
    { $board ->
       *[english] Le plateau anglais n’a pas de trou { $hole } : indiquez les trous occupés, comme c3 d4
        [european] Le plateau européen n’a pas de trou { $hole } : indiquez les trous occupés, comme c3 d4
        [triangle] Le plateau triangulaire n’a pas de trou { $hole } : indiquez les trous occupés, comme c3 d4
    }
peg-start-twice = Le trou { $hole } est indiqué deux fois
peg-start-size = Il faut au départ au moins deux billes et un trou vide

peg-only-jump = C’est le seul saut possible.
peg-leaves-fewest =
    { $pegs ->
        [one] Ce saut permet de finir à { $pegs } bille, le minimum possible.
       *[other] Ce saut permet de finir à { $pegs } billes, le minimum possible.
    }
peg-out-of-corner = Ce saut sort une bille d’un coin.
peg-keeps-together = C’est le saut qui garde le mieux les billes groupées et hors des coins.

peg-wins =
    { $centre ->
        [yes]
            { $jumps ->
                [1] Ce saut gagne au centre.
               *[other] Ce coup lance une série de { $jumps } sauts qui gagne au centre.
            }
       *[no]
            { $jumps ->
                [1] Ce saut gagne.
               *[other] Ce coup lance une série gagnante de { $jumps } sauts.
            }
    }
peg-begins-run = Ce coup lance une série de { $jumps } sauts avec la même bille.
peg-frees-corner = Ce saut sort une bille d’un coin, où elle ne pourrait jamais être prise.
peg-joins-lone-peg = Ce saut donne une voisine à la bille isolée en { $hole }.
peg-lines-up = Ce coup place la bille pour sauter de nouveau, en { $to }.
peg-sets-up-jump =
    { $there ->
        [yes] Ce coup place la bille là où celle qui est en { $hole } peut la sauter.
       *[no] Ce coup place la bille là où une autre pourra la sauter depuis { $hole }.
    }
peg-clears-hole =
    { $there ->
        [yes] Ce saut libère { $to } pour la bille qui est en { $hole }.
       *[no] Ce saut libère { $to } pour une bille qui sautera depuis { $hole }.
    }
peg-needed-later = Ce coup place la bille là où elle servira dans { $jumps } sauts.
