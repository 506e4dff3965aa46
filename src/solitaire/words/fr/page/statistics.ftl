stats-rules = { $title } : { $variant }
stats-nothing = Rien encore avec ces règles. Une partie compte quand vous la terminez, ou l’abandonnez pour une autre.
stats-played = Jouées
stats-won = Gagnées
stats-win-rate = Taux de victoire
stats-percent = { $share } %
stats-win-streak = Série de victoires
stats-longest-streak = Plus longue série de victoires
stats-helped = Victoires avec aide
stats-clean = Victoires sans aide
stats-clean-streak = Série sans aide
stats-longest-clean-streak = Plus longue série sans aide
stats-shuffled = Gagnées avec mélange
stats-best-time = Meilleur temps
stats-fewest-moves = Minimum de coups
stats-best-score = Meilleur score
stats-average-score = Score moyen
stats-best-streak = Meilleure série
stats-average-streak = Série moyenne
stats-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-about-clean = Une victoire sans aide s’obtient sans annuler, sans indice et sans rejouer.
stats-achievements = Succès : { $count } sur { $all }
stats-earned = Obtenu le { $day }
stats-about-links = Les parties commencées avec les coups d’un lien ne comptent ni dans les taux ni dans les records.
stats-store-silent = Le stockage de ce navigateur ne répond pas : les anciennes parties ne sont pas comptées.
stats-left-out =
    { $count ->
        [one] { $count } résultat est ignoré, car endommagé ou issu d’une version plus récente. Une sauvegarde le contiendra.
       *[other] { $count } résultats sont ignorés, car endommagés ou issus d’une version plus récente. Une sauvegarde les contiendra tous.
    }

stats-chart =
    { $figure } par { $size ->
        [one] partie
       *[other] tranche de { $size } parties
    }, dans l’ordre chronologique : { JOIN($bars, with: ", ") }
stats-chart-caption =
    { $figure } sur { $count } { $count ->
        [one] partie
       *[other] parties
    }, dans l’ordre chronologique. Une barre représente { $size } { $size ->
        [one] partie
       *[other] parties
    }.

progress-heading = { $title } : votre niveau de jeu
progress-accuracy =
    { $span ->
        [1] Votre précision était de { $lately } % à votre dernière partie.
       *[other]
            { $before ->
                [none] Votre précision était de { $lately } % sur vos { $span } dernières parties.
               *[other] Votre précision était de { $lately } % sur vos { $span } dernières parties, contre { $before } % auparavant.
            }
    }
progress-costliest = Habitude la plus coûteuse : { $title }
progress-habit =
    { $games ->
        [1] Dans votre dernière partie.
       *[other] Dans { $count } de vos { $games } dernières parties.
    } { $tip }
progress-lesson = Leçon
progress-reviewing = Encore { $count } à analyser…

recent-heading = Parties récentes
recent-outcome =
    { $outcome ->
        [won] Gagnée
        [lost] Perdue
        [left] Non gagnée
       *[playing] En cours
    }
recent-scored = Score : { $score }
recent-rules =
    { $deal ->
        [none] { $variant }
       *[other] { $variant }, donne { $deal }
    }
recent-resume = Reprendre
recent-resume-game = Reprendre { $game }
recent-review-game = Analyser { $game }
recent-replay-game = Revoir { $game }
recent-older = Afficher les parties plus anciennes
