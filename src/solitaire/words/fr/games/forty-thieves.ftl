forty-thieves = Quarante voleurs
forty-thieves-rules =
    { $lift ->
       *[card] Une carte à la fois
        [run] Joséphine
    }
    .line =
        { $lift ->
           *[card] Deux jeux, dans la couleur, et un seul passage de la pioche
            [run] Une suite de toute longueur se déplace d’un coup
        }
forty-thieves-lift = Déplacer
    .choice =
        { $value ->
           *[card] Une carte
            [run] Des suites
        }
