not-a-move = { $text } n’est pas un coup : écrivez par exemple { OR($examples) }
deck-of =
    { $count ->
        [52]
            { $suits ->
                [1] 52 cartes, chaque pique en quatre exemplaires
               *[2] 52 cartes, chaque cœur et chaque pique en deux exemplaires
            }
       *[104]
            { $suits ->
                [1] 104 cartes, chaque pique en huit exemplaires
                [2] 104 cartes, chaque cœur et chaque pique en quatre exemplaires
               *[4] 104 cartes, chacune en deux exemplaires
            }
    }
already-there = La carte y est déjà
pile-is-empty = Cette pile est vide
no-cards-here = On ne pose rien sur la pioche ni sur la défausse
only-face-up = Seules les cartes visibles se déplacent
choose-a-card = Choisissez une carte à déplacer
choose-a-place = Choisissez où poser { CARD($card, form: "the") }
nowhere-to-go = { CAP(CARD($card, form: "the")) } ne peut aller nulle part

column = colonne { $number }
column-is-empty = Cette colonne est vide
only-a-run =
    { $build ->
       *[colours] Pour se déplacer ensemble, les cartes doivent se suivre en descendant, rouges et noires en alternance
        [suit] Pour se déplacer ensemble, les cartes doivent se suivre en descendant dans une même couleur
        [any] Pour se déplacer ensemble, les cartes doivent se suivre en descendant
        [nothing] Seule la dernière carte d’une colonne se déplace
    }
column-takes =
    { $build ->
       *[colours]
            { $red ->
                [yes] { CAP(CARD($top, form: "the")) } n’accepte qu’{ RANK($rank, form: "a") } rouge
               *[no] { CAP(CARD($top, form: "the")) } n’accepte qu’{ RANK($rank, form: "black") }
            }
        [suit] { CAP(CARD($top, form: "the")) } n’accepte que { CARD($card, form: "the") }
        [any] { CAP(CARD($top, form: "the")) } n’accepte qu’{ RANK($rank, form: "a") }
    }
nothing-on-an-ace = Rien ne se pose sur un as
no-building = Aucune carte ne se pose sur une colonne
empty-column-takes =
    { $fill ->
       *[kings] Seul un roi peut occuper une colonne vide
        [nothing] Une colonne vide reste vide
    }
no-room-for-run =
    { $room ->
        [one] Il y a de la place pour déplacer { $room } carte, pas { $count }
       *[other] Il y a de la place pour déplacer { $room } cartes, pas { $count }
    }{ $cells ->
       *[yes] { "\u00A0" }: libérez une cellule ou une colonne
        [no] { "" }
    }
move-onto =
    { $more ->
        [0] { CAP(CARD($card)) } sur { CARD($top, form: "the") }, colonne { $number }
        [one] { CAP(CARD($card)) } et { $more } autre carte sur { CARD($top, form: "the") }, colonne { $number }
       *[other] { CAP(CARD($card)) } et { $more } autres cartes sur { CARD($top, form: "the") }, colonne { $number }
    }
move-to-empty-column =
    { $more ->
        [0] { CAP(CARD($card)) } vers la colonne { $number } (vide)
        [one] { CAP(CARD($card)) } et { $more } autre carte vers la colonne { $number } (vide)
       *[other] { CAP(CARD($card)) } et { $more } autres cartes vers la colonne { $number } (vide)
    }
column-left-empty = La colonne { $number } est vide.
turned-up = Carte retournée : { CARD($card) }, colonne { $number }.

cell = cellule { $number }
cell-is-empty = Cette cellule est vide
cell-holds-one = Une cellule ne reçoit qu’une carte
cell-holds = Cette cellule contient { CARD($card, form: "the") }
already-in-a-cell = La carte est déjà dans une cellule
move-to-cell = { CAP(CARD($card)) } vers la cellule { $number }
cells-free =
    { $count ->
        [0] Les cellules sont pleines.
        [one] { $count } cellule libre.
       *[other] { $count } cellules libres.
    }

foundation =
    { $second ->
        [yes] seconde fondation de { SUIT($suit) }
       *[no] fondation de { SUIT($suit) }
    }
foundation-starts = Une fondation commence par { RANK($rank, form: "the") } de sa couleur
home-one-at-a-time = Les cartes montent aux fondations une par une
home-first = Il faut d’abord monter { CARD($card, form: "the") }
home-stays = Une carte montée aux fondations y reste
only-top-of-foundation = Seule la carte du dessus d’une fondation se déplace
move-home = { CAP(CARD($card)) } vers sa fondation

finished-runs = suites terminées
runs-note = { $count } sur { $runs }
run-leaves-by-itself = Une suite du roi à l’as d’une même couleur sort toute seule, et ne revient pas
run-left = Une suite à { SUIT($suit) } est terminée et quitte la colonne { $number } : { $count } sur { $runs }.

stock = pioche
stock-spent = épuisée
stock-note =
    { $count ->
        [0] vide
        [one] { $count } carte
       *[other] { $count } cartes
    }{ $left ->
        [never] { "" }
        [none] , recyclages illimités
        [one] , { $left } recyclage restant
       *[other] , { $left } recyclages restants
    }
stock-is-empty = La pioche est vide
stock-not-empty = Il reste des cartes dans la pioche
nothing-to-draw = Il n’y a plus de cartes à piocher
no-recycles = Il ne reste aucun recyclage
move-draw = Piocher
move-recycle = Recycler la défausse
drew =
    { $more ->
        [0] Vous piochez { CARD($card, form: "the") }.
       *[other] Vous piochez { CARD($card, form: "the") }, par-dessus { CARD($under, form: "the") }.
    }
moved-to-waste = { CAP(CARD($card, form: "the")) } passe dans la défausse.
recycled =
    { $left ->
        [none] Défausse recyclée.
        [one] Défausse recyclée. { $left } recyclage restant.
       *[other] Défausse recyclée. { $left } recyclages restants.
    }
stock-shows = La pioche montre { CARD($card, form: "the") }.
stock-left-empty = La pioche est vide.
stuck-no-recycles =
    { $stock ->
        [0] La carte du dessus de la défausse n’est pas jouable, et il ne reste aucun recyclage.
       *[other] Aucune des cartes à venir n’est jouable, et il ne reste aucun recyclage.
    }
stuck-stock-spent = La pioche est épuisée, et la carte du dessus de la défausse n’est pas jouable.
stuck-stock =
    { $draw ->
       *[1] Aucune carte de la pioche ou de la défausse n’est jouable.
        [3] Le tirage par trois ne fait sortir aucune carte jouable.
    }
waste = défausse
waste-is-empty = La défausse est vide
only-top-of-waste = Seule la carte du dessus de la défausse se déplace
waste-shows = La défausse montre { CARD($card, form: "the") }.

deals-note =
    { $count ->
        [one] { $count } distribution restante
       *[other] { $count } distributions restantes
    }
fill-before-deal = Remplissez toutes les colonnes vides avant de distribuer
no-cards-to-stock = On ne pose rien sur la pioche
move-deal = Distribuer une carte par colonne
move-deal-the-last =
    { $count ->
        [one] Distribuer la dernière carte
       *[other] Distribuer les { $count } dernières cartes
    }
dealt-cards = Cartes distribuées, à partir de la colonne 1 : { JOIN(CARD($cards), with: ", ") }.
deals-left =
    { $count ->
        [one] { $count } distribution restante.
       *[other] { $count } distributions restantes.
    }
stuck-too-few = Il reste trop peu de cartes pour remplir toutes les colonnes : impossible de distribuer.

reserve = réserve
no-cards-to-reserve = On ne pose rien sur la réserve
reserve-filled = { CAP(CARD($card, form: "the")) } passe de la réserve à la colonne { $number }.
reserve-shows =
    { $card ->
        [none] La réserve est vide.
       *[other] La réserve montre { CARD($card, form: "the") }.
    }

place = rangée { $row }, carte { $along }
    .covered = rangée { $row }, carte { $along }, couverte
    .opened = Carte découverte : { CARD($card) }, rangée { $row }, carte { $along }.
place-is-empty = Cet emplacement est vide
card-is-covered = { CAP(CARD($card, form: "the")) } est sous { CARD($covers, form: "the") }

card-not-free = { CAP(CARD($card, form: "the")) } n’est pas libre
waste-takes = { CAP(CARD($top, form: "the")) } n’accepte qu’une valeur juste au-dessus ou au-dessous
stuck-climbing = Aucune carte libre n’a une valeur juste au-dessus ou au-dessous { CARD($top, form: "of") }.
waste-keeps = Une carte posée sur la défausse y reste
move-to-waste = { CAP(CARD($card)) } sur la défausse

fan = éventail { $number }
fan-shows =
    { $card ->
        [none] L’éventail { $number } est épuisé.
       *[other] L’éventail { $number } montre { CARD($card, form: "the") }.
    }
only-top-of-fan = Seule la carte du dessus d’un éventail se déplace
only-to-the-hole = Les cartes ne vont que dans le trou
hole = trou noir
hole-keeps = Rien ne ressort du trou
move-to-hole = { CAP(CARD($card)) } dans le trou

option-draw = Tirage
    .choice =
        { $value ->
           *[1] 1 carte
            [3] 3 cartes
        }
option-scoring = Score
    .choice =
        { $value ->
            [none] Aucun
           *[standard] Standard
            [vegas] Vegas
        }
option-gaps = Sur une colonne vide
    .choice =
        { $value ->
           *[any] Tout
            [kings] Un roi
            [nothing] Rien
        }
option-suits = Couleurs
    .choice =
        { $value ->
           *[1] Une
            [2] Deux
            [4] Quatre
        }

sign-run = Série
sign-par = Par
sign-count = { $count }
run-scores =
    { $points ->
        [one] Série de { $count }, pour { $points } point.
       *[other] Série de { $count }, pour { $points } points.
    }
you-scored = Votre score est de { $score }.
against-par =
    { $way ->
        [under] Votre score est de { $score }, soit { $strokes } sous le par.
       *[level] Votre score est de { $score }, soit le par.
        [over] Votre score est de { $score }, soit { $strokes } au-dessus du par.
    }
