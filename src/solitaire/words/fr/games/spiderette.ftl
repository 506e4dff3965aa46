spiderette = Spiderette
spiderette-rules =
    { $suits ->
        [1] Une couleur
        [2] Deux couleurs
       *[4] Quatre couleurs
    }
    .line =
        { $suits ->
            [1] Rien que des piques : toute suite se déplace d’un bloc
            [2] Des piques et des cœurs, qui se gênent
           *[4] Un jeu complet, et très peu de place
        }
