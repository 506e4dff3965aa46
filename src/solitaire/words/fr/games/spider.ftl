spider = Spider

spider-rules =
    { $suits ->
       *[1] Une couleur
        [2] Deux couleurs
        [4] Quatre couleurs
    }
spider-one-suit = Une couleur
    .line = Rien que des piques : toute suite se déplace d’un bloc
spider-two-suits = Deux couleurs
    .line = Des piques et des cœurs, qui se gênent
spider-four-suits = Quatre couleurs
    .line = Deux jeux complets, pour une partie longue et difficile
spider-other-suits = Avec ces cartes, le nombre de couleurs doit être { $needed }, et non { $given }
