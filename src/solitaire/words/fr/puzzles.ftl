puzzle-about =
    { $kind ->
       *[easy] Problème facile
        [medium] Problème moyen
        [hard] Problème difficile
        [again] Encore une fois
        [own] Tiré de votre partie
    }
puzzle-task =
    { $own ->
       *[no] Le coup évident perd. Trouvez comment garder une chance de gagner.
        [yes] Vous avez fait une erreur ici. Trouvez mieux.
    }
puzzle-onward = Bien. Continuez.
puzzle-loses = C’est perdant. { $harm }
puzzle-worse = Il y a mieux. { $harm }
puzzle-lower-chance = Ce coup laisse { $yours } % de chances de gagner, alors qu’on pouvait en avoir { $other } %.
puzzle-unlucky = Bien tenté, mais les cartes cachées s’y opposent. Cherchez une autre voie.
puzzle-undecided = Le solveur ignore si ce coup gagne. Cherchez une autre voie.
puzzle-moral =
    { $solved ->
       *[yes] Résolu !
        [no] Voilà la solution.
    } { $own ->
       *[no] Le piège était « { $move } ».
        [yes] Vous aviez joué « { $move } ».
    } { $harm }

puzzle-stock =
    { $count ->
        [0] Vous ne connaissez aucune carte de la pioche.
       *[other] La défausse et la pioche, dans l’ordre d’un passage : { JOIN($cards, with: " ; ") }.
    }
puzzle-stock-card =
    { $comes ->
       *[yes] { CARD($card) }
        [no] { CARD($card) }, inaccessible
    }

idea-last-cell = La dernière cellule donnée à la mauvaise carte
idea-column-not-regained = Une colonne vide jamais récupérée
idea-stock-order = Une carte prise qui dérange l’ordre de la pioche
idea-wrong-place = Le mauvais choix entre deux places possibles
idea-covered-card = Une carte recouverte qu’il fallait déplacer d’abord
