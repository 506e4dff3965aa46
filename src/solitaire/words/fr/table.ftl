dealt =
    { $how ->
        [none] { "" }
        [daily] Du jour
        [winnable] Gagnable
        [easy] Facile
        [medium] Moyenne
        [hard] Difficile
       *[other] { CAP($how) }
    }
ending-won = Vous avez gagné !
ending-stuck = Il ne reste aucun coup utile.
ending-or-shuffle = La partie est bloquée, mais vous pouvez annuler ou mélanger.
ending-lost = Partie terminée.
goal =
    { $kind ->
        [passes]
            { $most ->
                [1] Gagner en un seul passage de la pioche
               *[other] Gagner en { $most } passages de la pioche
            }
       *[moves] Gagner en { $most } coups au plus
    }
    .brief =
        { $kind ->
            [passes]
                { $most ->
                    [one] { $most } passage
                   *[other] { $most } passages
                }
           *[moves] { $most } coups
        }
goal-missed = L’objectif est manqué. Annulez ou rejouez pour l’atteindre.

said-new-game = Nouvelle partie.
said-daily = Donne du jour.
said-link = Lien ouvert.
said-restarted = Partie recommencée.
said-at-start = La partie est déjà au début.
said-earlier-game = Retour à votre partie précédente.
said-completed = La fin a été jouée pour vous.
said-undid = Annulé : { $move }.
said-redid = Refait : { SENTENCES($all) }
said-back-to =
    { $move ->
        [0] Retour au début.
       *[other] Retour au coup { $move }.
    }
replay-start = Début de la partie.

already-won = La partie est déjà gagnée
no-game = Aucune partie n’est en cours
no-finish = Ces coups ne terminent pas la partie
no-hint = Aucun coup utile en vue.
no-restart = { $game } ne permet pas de rejouer la donne : vous avez vu les cartes
no-solver = { $game } n’a pas de solveur : pas de solution ni d’analyse possible
no-undo = { $game } ne permet pas d’annuler
none-goes-home = Aucune carte ne peut monter aux fondations
not-your-turn = Ce n’est pas encore à vous
nothing-to-undo = Il n’y a rien à annuler
nothing-to-redo = Il n’y a rien à refaire
too-many-moves = Une partie de plus de { $most } coups ne peut pas être enregistrée
