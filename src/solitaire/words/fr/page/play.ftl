toolbar-name = Partie
button-menu = Menu
button-games = Jeux
button-today = Du jour
button-new-game = Nouvelle
button-restart = Rejouer
button-auto-complete = Fin auto
button-undo = Annuler
button-redo = Refaire
button-hint = Indice
button-sound = Son
button-dismiss = Fermer
button-statistics = Statistiques
button-review = Analyse
button-score-sheet = Feuille de score
button-can-i-win = Puis-je encore gagner ?
toolbar-ends-streak = Cela mettrait fin à votre série de { $count } victoires

header-daily = { $dealt }, { $day }
header-variant = { JOIN($parts, with: " · ") }
header-today =
    { $won ->
        [yes] Donne du jour, gagnée
        [no] Donne du jour, pas encore gagnée
       *[none] Donne du jour
    }
header-can-win =
    { $verdict ->
        [winnable] Oui
        [unwinnable] Non
       *[unknown] Pas sûr
    }
figure-deal = Donne
figure-score = Score
figure-bank = Solde
figure-moves = Coups
figure-time = Temps
figure-streak = Série
figure-best = Record
figure-par = Par
figure-goal = But
figure-can-win = Gagnable
amount-points =
    { $isLoss ->
        [yes] −{ $amount }
       *[no] { $amount }
    }
amount-money =
    { $isLoss ->
        [yes] −{ $amount } $
       *[no] { $amount } $
    }
amount-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }

aid-none = Sans annulation ni indice
aid-list = { JOIN($aids, with: ", ") }
aid-undos =
    { $count ->
        [one] { $count } annulation
       *[other] { $count } annulations
    }
aid-hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
aid-link =
    { $count ->
        [one] { $count } coup venu d’un lien
       *[other] { $count } coups venus d’un lien
    }

panel-lost = Partie terminée
panel-stuck = Partie bloquée
panel-round-over = Fin de la partie
panel-hand-over = Fin de la manche
panel-play-another = Nouvelle partie
panel-won-again = Seule votre première victoire compte
panel-hand = Manche { $number }
panel-total = Total
panel-first-win = Première victoire avec ces règles
panel-wins-in-a-row =
    { $count ->
        [one] { $count } victoire d’affilée
       *[other] { $count } victoires d’affilée
    }
panel-streak-at-stake = Rejouer ou lancer une nouvelle partie mettrait fin à votre série de { $count } victoires.
panel-no-undo = Sans annulation
panel-best-streak = Nouveau record de série
panel-record =
    { $record ->
        [time] Nouveau record de temps
        [moves] Nouveau record de coups
        [score] Nouveau meilleur score
       *[streak] Record de victoires d’affilée
    }

remark-thinking = Réflexion…
remark-fair-hint =
    { $piece ->
        [tile] D’après les tuiles que vous avez vues.
        [peg] D’après les billes que vous avez vues.
       *[card] D’après les cartes que vous avez vues.
    }
remark-peeking-hint =
    { $piece ->
        [tile] Les indices voient les tuiles cachées.
       *[card] Les indices voient les cartes cachées.
    }
remark-solver-failed = Le solveur n’a pas pu démarrer.
remark-no-solver = Ce jeu n’a pas de solveur à consulter
remark-gone-back = { $said } À partir d’ici, la partie est gagnable.
verdict-answer =
    { $verdict ->
        [winnable] Oui, vous pouvez encore gagner.
        [unwinnable] Non, cette partie est ingagnable.
       *[unknown] Incertain. À ce stade, le solveur ne peut pas le dire.
    }
verdict-needs-shuffle = Non, pas sans mélanger.
verdict-looking = Recherche du moment où elle a été perdue…
verdict-never = Cette partie n’a jamais été gagnable.
verdict-unsure = Le solveur ignore si elle a jamais été gagnable.
verdict-go-back = Revenir à une position gagnable

remark-finish-ready = { $said } Fin auto est disponible.
remark-in-turn = { UNSTOPPED($before) }. { $said }
notice-safe-moves = Monter pour vous les cartes sans risque ?
notice-yes = Oui

remark-undo-goes-back = { $said } Annuler ramène la précédente.
remark-ends-streak = { $said } Cela met fin à votre série de { $count } victoires, sauf si vous annulez.
remark-finding-deal = Recherche d’une donne gagnable…
remark-back-to-day = Retour à la donne de ce jour-là
remark-back-to-game = Retour à votre partie précédente
notice-unproved = { $cause } : aucune donne n’a donc été prouvée gagnable.
notice-solver-missing = Le solveur ne s’est pas chargé : aucune donne n’a donc été prouvée gagnable.
notice-none-found =
    { $grade ->
        [easy] Aucune donne facile n’a été trouvée pour ces règles
        [medium] Aucune donne moyenne n’a été trouvée pour ces règles
        [hard] Aucune donne difficile n’a été trouvée pour ces règles
       *[winnable] Aucune donne gagnable n’a été trouvée pour ces règles
    }
notice-deal-any = Distribuer au hasard
notice-game-gone = Elle n’est plus enregistrée
notice-game-unopened = Cette partie n’a pas pu être ouverte. { $cause }.
notice-link-opened = Le lien est ouvert. Votre propre partie est conservée.
notice-go-back = Y revenir
notice-bad-link =
    { $hadGame ->
        [yes] Impossible d’ouvrir ce lien. { $cause }. Votre partie n’a pas changé.
       *[no] Impossible d’ouvrir ce lien. { $cause }.
    }
