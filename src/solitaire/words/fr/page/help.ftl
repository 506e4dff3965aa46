help-diagram = Un exemple sur la table
help-tap = Touchez une carte pour la jouer. Si plusieurs places sont possibles, elles s’allument : touchez-en une.
help-drag = Ou faites-la glisser, ou touchez-la deux fois pour l’envoyer à sa meilleure place. Un clic droit monte aux fondations tout ce qui peut y aller.
help-buttons =
    { $canUndo ->
        [yes] L’indice vient par étapes : où regarder, le coup, puis sa raison.
       *[no] Le bouton Indice montre un coup. Appuyez de nouveau pour en connaître la raison.
    }
help-hints-fair = Les indices n’utilisent que ce que vous avez vu.
help-hints-win =
    { $game ->
        [peg] En suivant les indices, vous gagnez chaque fois que le solveur y arrive, et au centre si c’est possible.
       *[other] En suivant les indices, vous gagnez chaque fois que le solveur y arrive.
    }
help-hints-peek =
    { $piece ->
        [tile] Ils voient les tuiles cachées, sauf si vous activez « Indices sans triche » dans les Réglages.
       *[card] Ils voient les cartes cachées, sauf si vous activez « Indices sans triche » dans les Réglages.
    }
help-coach = Le menu permet de comparer votre dernier coup ou votre sélection avec l’indice, de savoir si vous pouvez encore gagner et d’analyser une partie.
help-auto-complete = Le bouton Fin auto apparaît quand le reste n’est qu’une formalité, et le joue pour vous.

help-played = Qu’est-ce qui compte comme une partie jouée ?
help-played-answer = Une partie que vous terminez, ou que vous abandonnez avec le bouton Nouvelle ou Rejouer après avoir joué un coup. Fermer la page, suivre un lien ou changer de jeu n’est jamais une défaite.
help-kept = Où mes parties sont-elles conservées ?
help-kept-answer = Dans ce navigateur, sur cet appareil. Rien n’est envoyé nulle part. Pour les transférer, utilisez Sauvegarde et restauration dans le menu.
help-offline = Peut-on jouer hors ligne ?
help-offline-answer = Oui, après une première visite ; le menu indique quand c’est prêt. Pour installer le jeu, choisissez Installer dans le menu, ou l’ajout à l’écran d’accueil dans celui de votre navigateur.

keys-enter = Entrée
keys-space = Espace
keys-escape = Échap
keys-shift = Maj+{ $key }
keys-control = Ctrl+{ $key }

keys-key = Touche
keys-does = Action
keys-off = Les raccourcis par lettres et chiffres sont désactivés dans les Réglages.
keys-pick-up = Prendre ou poser une carte. Deux appuis rapides l’envoient à sa meilleure place
keys-move = Se déplacer sur la table
keys-move-among =
    { $piece ->
        [tile] Parcourir seulement les tuiles que l’on peut prendre
        [peg] Parcourir seulement les billes que l’on peut prendre
       *[card] Parcourir seulement les cartes que l’on peut prendre
    }
keys-put-back =
    { $piece ->
        [tile] Reposer la tuile
        [peg] Reposer la bille
       *[card] Reposer la carte
    }
keys-auto-complete = Fin auto, quand elle est proposée
keys-hint = Indice. Un autre appui donne l’étape suivante
keys-why-not = Comparer votre sélection, ou votre dernier coup, avec l’indice
keys-list = Cette liste

keys-draw = Piocher
keys-deal = Distribuer depuis la pioche
keys-waste = Prendre la carte du dessus de la défausse
keys-reserve = Prendre la carte du dessus de la réserve
keys-columns =
    { $picksUp ->
        [yes] Les colonnes, dans l’ordre : en prendre une, ou y poser la partie qui convient
       *[no] Les piles, dans l’ordre : jouer la carte du dessus
    }
keys-peaks = Jouer cette carte de la rangée du bas ou, si elle est partie, la suivante en haut à droite
keys-cells = Prendre la carte d’une cellule, ou y en poser une
keys-home =
    { $cells ->
        [yes] Envoyer la carte sélectionnée, ou celle du dessus de cette pile, aux fondations ou dans une cellule
       *[no] Monter aux fondations la carte sélectionnée, ou celle du dessus de cette pile
    }
keys-best = Envoyer la carte sélectionnée, ou la dernière de cette colonne, à sa meilleure place
keys-play = Jouer une carte
