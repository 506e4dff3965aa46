mahjong = Mahjong

mahjong-layout = Disposition
    .choice =
        { $value ->
           *[turtle] Tortue
            [pagoda] Pagode
            [fortress] Forteresse
        }
mahjong-rules =
    { $layout ->
       *[turtle] Tortue
        [pagoda] Pagode
        [fortress] Forteresse
    }
mahjong-turtle = Tortue
    .line = La classique, idéale sur un écran large
mahjong-pagoda = Pagode
    .line = De grandes tuiles pour un téléphone à la verticale
mahjong-fortress = Forteresse
    .line = Quatre tours et un donjon, assez bas pour un téléphone à l’horizontale

mahjong-stacked-twins = Les deux dernières tuiles d’une sorte laissées dans la même pile
    .tip = Prenez une tuile sur une pile plutôt qu’une tuile à plat : son double est peut-être dessous.
mahjong-wrong-two = La mauvaise paire parmi trois tuiles libres
    .tip = Prenez les deux qui bloquent le plus, et laissez celle qui ne gêne rien.
mahjong-hasty-pair = Une paire retirée alors que les deux autres tuiles en avaient besoin
    .tip = Une paire qui libère peu de chose peut attendre qu’une troisième tuile identique soit libre.

# Each name carries its article, so no message may put "à" or "de" before it.
mahjong-tile =
    { $tile ->
       *[D1] le un de cercle
        [D2] le deux de cercle
        [D3] le trois de cercle
        [D4] le quatre de cercle
        [D5] le cinq de cercle
        [D6] le six de cercle
        [D7] le sept de cercle
        [D8] le huit de cercle
        [D9] le neuf de cercle
        [B1] le un de bambou
        [B2] le deux de bambou
        [B3] le trois de bambou
        [B4] le quatre de bambou
        [B5] le cinq de bambou
        [B6] le six de bambou
        [B7] le sept de bambou
        [B8] le huit de bambou
        [B9] le neuf de bambou
        [C1] le un de caractère
        [C2] le deux de caractère
        [C3] le trois de caractère
        [C4] le quatre de caractère
        [C5] le cinq de caractère
        [C6] le six de caractère
        [C7] le sept de caractère
        [C8] le huit de caractère
        [C9] le neuf de caractère
        [EW] le vent d’est
        [SW] le vent du sud
        [WW] le vent d’ouest
        [NW] le vent du nord
        [RD] le dragon rouge
        [GD] le dragon vert
        [WD] le dragon blanc
        [F1] la fleur de prunier
        [F2] la fleur d’orchidée
        [F3] la fleur de chrysanthème
        [F4] la fleur de lotus
        [S1] le printemps
        [S2] l’été
        [S3] l’automne
        [S4] l’hiver
    }
mahjong-place = rangée { $down }, colonne { $across }
mahjong-twins = { $tile } ({ $here }) et son double ({ $there })
mahjong-two = { $tile } ({ $here }) et { $other } ({ $there })

mahjong-stack =
    { $free ->
        [yes]
            { $high ->
                [1] rangée { $down }, colonne { $across }
               *[other] rangée { $down }, colonne { $across }, hauteur { $high }
            }
       *[no]
            { $high ->
                [0] rangée { $down }, colonne { $across }
                [1] rangée { $down }, colonne { $across }, tuile bloquée
               *[other] rangée { $down }, colonne { $across }, hauteur { $high }, tuile bloquée
            }
    }
mahjong-removed = tuiles retirées
mahjong-tiles =
    { $count ->
        [one] { $count } tuile
       *[other] { $count } tuiles
    }
mahjong-pairs =
    { $count ->
        [one] { $count } paire libre
       *[other] { $count } paires libres
    }
mahjong-shuffle-button = Mélanger

mahjong-pair = Associer { $pair }
mahjong-shuffle = Mélanger les tuiles
mahjong-paired =
    { $twins ->
        [yes] Vous associez { $tile } et son double.
       *[no] Vous associez { $tile } et { $other }.
    }
mahjong-freed = Cela libère { $tiles }.
mahjong-shuffled =
    Les { $tiles } tuiles sont mélangées, et peuvent maintenant toutes être retirées. { $pairs ->
        [one] { $pairs } paire libre.
       *[other] { $pairs } paires libres.
    }
mahjong-dead-end =
    { $pairs ->
        [0] Les tuiles libres ne forment aucune paire.
       *[other] Toute paire laisserait une pile trop haute.
    } Après un mélange, tout le reste pourra être retiré.
mahjong-cleared-with =
    { $shuffles ->
        [one] Terminé avec { $shuffles } mélange.
       *[other] Terminé avec { $shuffles } mélanges.
    }

mahjong-tile-gone = Cette tuile a été retirée
mahjong-tile-hidden = Cette tuile est sous une autre
mahjong-tile-covered = Une tuile recouvre { $tile }
mahjong-tile-blocked = { CAP($tile) } n’a aucun côté libre
mahjong-needs =
    { $like ->
       *[twin] { CAP($tile) } s’associe à une tuile identique
        [flower] { CAP($tile) } s’associe à une autre fleur
        [season] { CAP($tile) } s’associe à une autre saison
    }
mahjong-pick-a-match = Choisissez une tuile qui va avec { $tile }
mahjong-no-match = Aucune tuile libre ne va avec { $tile }
mahjong-removed-pile = Les paires retirées arrivent ici
mahjong-over = La partie est terminée
mahjong-no-dead-end = On ne mélange que dans une impasse, et il reste une paire
mahjong-beyond-shuffle = Trop de tuiles sont dans la même pile pour qu’un mélange soit utile

mahjong-not-a-move = { $move } n’est pas un coup : écrivez deux piles, comme a4+o4, ou shuffle
mahjong-no-stack =
    { $layout ->
       *[turtle] La Tortue n’a pas de pile { $stack }
        [pagoda] La Pagode n’a pas de pile { $stack }
        [fortress] La Forteresse n’a pas de pile { $stack }
    }
mahjong-empty-stack = Il ne reste aucune tuile en { $stack }
mahjong-not-a-tile = La tuile { $tile } n’existe pas : les tuiles s’écrivent D1, EW ou F4
mahjong-set-size = Le Mahjong demande { $needed } tuiles, pas { $given }
mahjong-set-extra =
    { $needed ->
        [one] Le jeu compte { $needed } tuile { $tile }, pas { $given }
       *[other] Le jeu compte { $needed } tuiles { $tile }, pas { $given }
    }

mahjong-clears = Ce coup vide la table.
mahjong-is-safe =
    { $left ->
        [2] Ce coup est sans risque, car ce sont les deux dernières de leur sorte.
       *[4] Ce coup est sans risque, car les quatre tuiles de cette sorte sont libres.
    }
mahjong-frees-none =
    { $uncovered ->
       *[0] Cela fait deux tuiles de moins à retirer.
        [1] Ce coup découvre une tuile.
        [2] Ce coup découvre deux tuiles.
    }
mahjong-frees-one =
    { $uncovered ->
       *[0] Ce coup libère { $tile }.
        [1] Ce coup découvre une tuile, et libère { $tile }.
        [2] Ce coup découvre deux tuiles, et libère { $tile }.
    }
mahjong-frees-two =
    { $uncovered ->
       *[0] Ce coup libère { $tile } et { $other }.
        [1] Ce coup découvre une tuile, et libère { $tile } et { $other }.
        [2] Ce coup découvre deux tuiles, et libère { $tile } et { $other }.
    }
mahjong-frees-twins =
    { $uncovered ->
       *[0] Ce coup libère deux tuiles identiques.
        [1] Ce coup découvre une tuile, et libère deux tuiles identiques.
        [2] Ce coup découvre deux tuiles, et libère deux tuiles identiques.
    }
mahjong-frees-many =
    { $uncovered ->
       *[0] Ce coup libère { $count } tuiles.
        [1] Ce coup découvre une tuile, et en libère { $count }.
        [2] Ce coup découvre deux tuiles, et en libère { $count }.
    }

mahjong-frees-for-next = Ce coup libère { $tile } pour la prochaine paire.
mahjong-keep = Gardez { $tile } ({ $here }) pour la quatrième tuile de cette sorte.
mahjong-left-stacked = Ce coup laissait les deux autres tuiles de cette sorte dans la même pile.
mahjong-win-pairs = On pouvait gagner en associant { $pair }.
mahjong-win-waits = On pouvait gagner en gardant chacune des deux pour une tuile qui n’était pas encore libre.
