screen-lessons = Apprendre
screen-puzzles = Problèmes

lessons-course = Cours
lessons-others = Premiers coups dans d’autres jeux
lessons-finished = Terminée
lessons-offer = Vous débutez ? Apprenez en une minute
lesson-step =
    { $count ->
        [1] { $game }
       *[other] { $game }, étape { $number } sur { $count }
    }
lesson-watch = Regardez la suite.
lesson-show = Montrer
lesson-again = Réessayer
lesson-continue = Continuer
lesson-next = Leçon suivante
lesson-leave = Lancer { $game }
lesson-from-help = Essayer les premiers coups
lesson-right = C’est ça.
lessons-first-moves = Premiers coups : { $game }
lessons-decline = Pas de leçon, merci
