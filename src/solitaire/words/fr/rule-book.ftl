book-build =
    { $build ->
        [colours] Les colonnes se construisent en descendant, rouge sur noir et noir sur rouge.
        [suit] Les colonnes se construisent en descendant dans la couleur : pique sur pique, cœur sur cœur, etc.
       *[any] Les colonnes se construisent en descendant, peu importe la couleur.
    }
book-wraps = Un roi peut se poser sur un as.
book-lift =
    { $lift ->
       *[card] Les cartes se déplacent une par une.
        [run] Une suite se déplace d’un bloc, en entier ou en partie.
        [suit] Pour se déplacer ensemble, les cartes doivent se suivre en descendant dans une même couleur.
        [group] Toute carte visible se déplace. Elle emporte celles qui la recouvrent, en ordre ou non.
    }
book-room =
    { $cells ->
        [yes] Pour aller plus vite, une suite se déplace d’un coup s’il y a la place : une carte, plus une par cellule libre.
       *[no] Pour aller plus vite, une suite se déplace d’un coup s’il y a assez de colonnes vides pour le faire carte par carte.
    }
book-room-doubles = Chaque autre colonne vide double ce nombre.
book-turns-up = Une carte que vous découvrez se retourne.
book-fill =
    { $fill ->
       *[any] Toute carte peut occuper une colonne vide.
        [kings] Seul un roi peut occuper une colonne vide.
        [nothing] Une colonne vide reste vide.
    }

book-cells = Une cellule garde une carte, n’importe laquelle, jusqu’à ce que vous la posiez sur une colonne ou une fondation.
book-reserve = La carte du dessus de la réserve est jouable, et remplit d’elle-même une colonne vide.
book-reserve-gone = Une fois la réserve épuisée, toute carte peut en occuper une.
book-deals = Touchez la pioche pour distribuer une carte sur chaque colonne, en partant de la gauche, tant qu’il en reste.
book-stock =
    { $draw ->
        [1] Touchez la pioche pour tirer une carte sur la défausse, dont la carte du dessus est jouable.
       *[other] Touchez la pioche pour tirer { $draw } cartes sur la défausse, dont la carte du dessus est jouable.
    }
book-recycles =
    { $count ->
        [none] Vous pouvez parcourir la pioche à volonté.
        [0] Vous ne parcourez la pioche qu’une fois.
        [1] Vous pouvez recycler la défausse une fois.
       *[other] Vous pouvez recycler la défausse { $count } fois.
    }
book-foundations =
    { $wraps ->
        [yes] Les fondations se construisent en montant, une couleur chacune, à partir de la valeur de la première carte montée. L’as suit le roi.
       *[no] Les fondations se construisent en montant, une couleur chacune, de l’as au roi.
    }
book-take-back =
    { $allowed ->
        [yes] Une carte peut redescendre sur une colonne qui l’accepte.
       *[no] Une carte montée aux fondations y reste.
    }
book-whole-suits = Une suite du roi à l’as d’une même couleur quitte la table d’elle-même. Aucune carte ne monte seule.

book-top-cards = Seule une carte que rien ne recouvre est jouable.
book-peaks =
    { $hides ->
        [yes] Une carte se retourne et devient jouable une fois parties les deux qui la recouvrent.
       *[no] Une carte devient jouable une fois parties les deux qui la recouvrent.
    }
book-climbing =
    { $hole ->
       *[no] Une carte va sur la défausse si sa valeur est juste au-dessus ou au-dessous de celle qui s’y trouve, peu importe la couleur.
        [yes] Une carte va dans le trou si sa valeur est juste au-dessus ou au-dessous de celle qui s’y trouve, peu importe la couleur.
    }
book-corner =
    { $wraps ->
        [yes] Le roi et l’as sont voisins.
       *[no] Seule une dame va sur un roi, et seul un deux sur un as.
    }
book-stock-climbing = Touchez la pioche à tout moment pour poser une nouvelle carte sur la défausse. Vous ne la parcourez qu’une fois.
book-tap = Touchez une carte pour la jouer.

book-streaks = La première carte d’une série rapporte 1, la suivante 2, et ainsi de suite. Piocher met fin à la série. Chaque pic vidé ajoute 15, et le dernier 30.
book-strokes = Le score le plus bas est le meilleur : un point par carte restée dans les colonnes. Si vous les videz, chaque carte restée dans la pioche en retire un. Le par est de { $par }.
book-moves-and-runs = Vous partez avec 500 points. Chaque coup ou distribution en coûte 1, et chaque suite terminée en rapporte 100.
book-casino = Une donne coûte 52 $, et chaque carte aux fondations rapporte 5 $. L’argent est fictif.
