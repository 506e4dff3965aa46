today-level =
    { $place ->
       *[0] Donne du jour
        [1] Facile
        [2] Moyenne
        [3] Difficile
    }
today-facts = { $level } · Par : { $par }
today-stars =
    { $count ->
        [one] { $count } étoile sur 3
       *[other] { $count } étoiles sur 3
    }
today-streak =
    { $streak ->
        [one] Série de { $streak } jour
       *[other] Série de { $streak } jours
    }
today-about =
    { $longest ->
        [0] Gagnez chaque jour au Klondike pour faire une série. Le par est le nombre de coups du coach.
       *[other] C’est le Klondike qui fait la série, et votre record est de { $longest }. Le par est le nombre de coups du coach.
    }
today-own-game = Votre propre partie
today-more = Autres donnes du jour

today-won-on =
    { $late ->
        [yes] { $day }, en rattrapage
       *[no] { $day }
    }
today-star-won = Victoire
today-star-goal = Objectif atteint
today-star-unaided = Sans annulation ni indice
today-star-par = En { $most } coups au plus
today-star =
    { $earned ->
        [yes] Étoile : { $reason }.
       *[no] Étoile manquée : { $reason }.
    }
today-under-par = { $under } sous le par : vous avez battu le coach !
today-achievement = Succès : { $title }

calendar-longest-streak = Plus longue série
calendar-days-won = Jours gagnés
calendar-play = Jouer la donne du jour
calendar-carry-on = Reprendre la donne du jour
calendar-about = { $title } : une donne par jour, la même pour tous, et toujours gagnable. Les jours passés comptent aussi dans votre série.
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day =
    { $won ->
        [yes]
            { $late ->
                [yes] { $day }, rattrapé
               *[no] { $day }, gagné
            }
       *[no] { $day }
    }, { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
calendar-stars = ★{ $stars }
calendar-on-the-day = Gagné le jour même
calendar-made-up = Rattrapé plus tard
