backup-learnt =
    { $count ->
        [one] Votre progression a été ajoutée pour { $count } leçon ou problème.
       *[other] Votre progression a été ajoutée pour { $count } leçons et problèmes.
    }

puzzles-rating =
    { $way ->
       *[0] Votre cote : { $rating }
        [1] Votre cote : { $rating } (+{ $change })
        [-1] Votre cote : { $rating } (−{ $change })
    }
puzzles-facts = { JOIN($all, with: " · ") }
puzzles-none =
    { $count ->
        [0] Quand une analyse trouve une de vos erreurs à ce jeu, celle-ci revient ici sous forme de problème.
        [one] C’est tout pour le moment. { $count } erreur reviendra une autre fois.
       *[other] C’est tout pour le moment. { $count } erreurs reviendront une autre fois.
    }
puzzles-stock = Pioche
puzzles-watch = Voici la solution.
puzzles-dead-end = { $words } Il ne reste plus rien d’utile à jouer.
puzzles-lesson = Leçon
puzzles-answer = Solution
puzzles-undo = Annuler
puzzles-why = Raison
puzzles-again = Réessayer
puzzles-trap = Le piège
puzzles-next = Suivant
