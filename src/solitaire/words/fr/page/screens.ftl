screen-back = Retour
screen-close = Fermer
screen-loading = Un instant…
screen-daily = Donne du jour
screen-deal = Règles et donne
screen-rules = Règles
screen-replay = Revoir
screen-share = Partager
screen-settings = Réglages
screen-help = Comment jouer
screen-keys = Raccourcis clavier
screen-backup = Sauvegarde et restauration

menu-review = Analyser cette partie
menu-replay = Revoir cette partie
menu-last-game = Revenir à la partie précédente
menu-install = Installer
menu-update = Passer à la nouvelle version
menu-close-tabs = Pour passer à la nouvelle version, fermez d’abord vos autres onglets Solitaire.
menu-game =
    { $deal ->
        [none] { $title }. { $variant }.
       *[other] { $title }, donne { $deal }. { $variant }.
    }
menu-needs-https = Ici, le jeu fonctionne et enregistre, mais ne peut pas s’installer : il faut HTTPS.
menu-offline-ready = Prêt pour jouer hors ligne.
menu-offline-not-ready = Pas encore disponible hors ligne.
menu-credit = Figures dessinées par Adrian Kennard.
menu-licences = Licences

dealing-other-game = Choisir un autre jeu
dealing-grades = Nouvelles donnes
dealing-grade =
    { $grade ->
        [winnable] Gagnable
        [easy] Facile
        [medium] Moyenne
        [hard] Difficile
       *[any] Au hasard
    }
dealing-proved =
    { $count ->
        [1] Toutes sont garanties gagnables, sauf « Au hasard ». Appuyez sur les règles pour distribuer.
       *[other] Toutes sont garanties gagnables, sauf « Au hasard ». Choisissez les règles pour distribuer.
    }
dealing-own-mix = Règles sur mesure
dealing-numbered = Une donne numérotée
dealing-number = Numéro de donne
dealing-this-number = (actuelle : { $deal })
dealing-any-number = Au hasard
dealing-next = Donne suivante
dealing-next-number = Donne suivante : { $deal }
dealing-range = { $first }–{ $last }
dealing-won = Donnes gagnées avec ces règles : { JOIN($numbers, with: ", ") }
dealing-all-won = Tout afficher
dealing-deal = Distribuer

timeline-gone = Cette partie n’est plus enregistrée
timeline-findings = Les remarques du coach
timeline-reviewing = Analyse en cours
timeline-table = La table après le coup { $count }
timeline-position = { $count } sur { $last }.
timeline-standing =
    { $verdict ->
        [winnable] { $count } sur { $last }. Gagnable.
        [unwinnable] { $count } sur { $last }. Perdue.
       *[unknown] { $count } sur { $last }.
    }{ $chance ->
        [none] { "" }
       *[other] { " " }Chances : { $chance } %.
    }
timeline-move = Coup
timeline-first = Aller au début
timeline-previous = Coup précédent
timeline-play = Lecture
timeline-pause = Pause
timeline-next = Coup suivant
timeline-last = Aller à la fin
review-offer =
    { $accuracy ->
        [none] Analyse
       *[other] Précision { $accuracy } %
    }
review-accuracy = Précision
review-choices = Vos choix
review-luck = Hasard
review-points =
    { $size ->
        [0] 0
       *[other]
            { $up ->
                [yes] +{ $size }
               *[no] −{ $size }
            }
    }
review-about = La courbe montre vos chances de gagner. La précision est la part que vous en conservez sur dix choix.
review-about-hand = La courbe montre vos chances de gagner la partie. Chaque choix est jugé d’après ce que vous aviez vu.
review-hand = Manche { $number } sur { $hands }
review-hand-earlier = Manche précédente
review-hand-later = Manche suivante
review-hand-standing =
    { $chance ->
        [none] Manche { $number }.
       *[other] Chances de gagner la partie : { $chance } %.
    }
menu-review-hand = Analyser la dernière manche
recall-nothing = Rien n’a encore été joué.
moment-show = Voir
moment-yours = Votre coup
moment-other =
    { $kind ->
       *[mistake] Meilleur coup
        [unlucky] Coup gagnant
        [find] Coup tentant
    }
moment-lesson = Leçon : { $title }
moment-summary = Résumé
moment-try-again = Réessayer
moment-next = Suivant
figure-chance = Chances
chance-about = Les chances indiquent à quelle fréquence on gagne à partir d’ici en jouant bien, en ne tenant compte que de ce que vous avez vu.
chance-of-a-fair-deal = Cette donne a été choisie parce qu’elle est gagnable. Les chances, calculées pour une donne au hasard, n’en tiennent pas compte.

share-heading =
    { $what ->
        [deal] Cette donne
        [puzzle] Ce casse-tête
       *[position] Cette position
    }
share-about =
    { $what ->
        [deal] Les mêmes cartes et les mêmes règles, depuis le début.
        [puzzle] Le même plateau et les mêmes règles, depuis le début.
       *[position] Avec tous les coups que vous avez joués jusqu’ici.
    }
share-link =
    { $what ->
        [deal] Lien vers cette donne
        [puzzle] Lien vers ce casse-tête
       *[position] Lien vers cette position
    }
share-copy = Copier
share-copy-what =
    { $what ->
        [deal] Copier la donne
        [puzzle] Copier le casse-tête
       *[position] Copier la position
    }
share-send = Envoyer
share-send-what =
    { $what ->
        [deal] Envoyer la donne
        [puzzle] Envoyer le casse-tête
       *[position] Envoyer la position
    }
share-copied = Copié.
share-selected = Le lien est sélectionné : copiez-le.

backup-about = Vos parties, statistiques et réglages sont enregistrés dans ce navigateur, et nulle part ailleurs. Une sauvegarde les réunit dans un seul fichier, par précaution ou pour changer de téléphone.
backup-advice = La restauration complète vos données sans rien supprimer : la lancer deux fois est sans danger. Safari efface les données d’un site après une semaine sans visite, sauf s’il est sur votre écran d’accueil.
backup-restore = Restaurer depuis un fichier
backup-save = Créer une sauvegarde
backup-progress = Progression
backup-saved = Enregistrée sous le nom { $file }.
backup-sent = Envoyée sous le nom { $file }.
backup-not-saved = Sauvegarde non enregistrée.
backup-partial = Il y manque vos anciennes parties, car le stockage de ce navigateur ne répond pas.
backup-tap-again = Votre sauvegarde est prête. Touchez de nouveau Créer une sauvegarde pour choisir sa destination.
backup-restored =
    Restauration terminée : { $results } { $results ->
        [one] résultat
       *[other] résultats
    } et { $saves } { $saves ->
        [one] partie enregistrée
       *[other] parties enregistrées
    }.
backup-restored-none = Restauration terminée.
backup-nothing-new = Restauration terminée. Toutes les parties du fichier étaient déjà ici.
backup-split =
    { $count ->
        [one] { $count } partie avait divergé : ses deux versions sont conservées.
       *[other] { $count } parties avaient divergé : leurs deux versions sont conservées.
    }
backup-mended =
    { $count ->
        [one] { $count } enregistrement endommagé a été réparé.
       *[other] { $count } enregistrements endommagés ont été réparés.
    }
backup-withdrawn =
    { $count ->
        [one] { $count } partie reprise ne compte plus comme une défaite.
       *[other] { $count } parties reprises ne comptent plus comme des défaites.
    }
backup-failed = { UNSTOPPED($cause) }. Rien n’a été modifié.
backup-store-full = Le stockage de ce navigateur est plein
backup-store-silent = Le stockage de ce navigateur ne répond pas
backup-no-store = Ce navigateur n’a aucun stockage où restaurer une sauvegarde
backup-other-tab = Vos parties changeaient sans cesse dans un autre onglet : fermez-le, puis réessayez
backup-too-large = Ce fichier est trop volumineux : la limite est de { $most } Mo
backup-not-one = Ce fichier n’est pas une sauvegarde de Solitaire, ou il est tronqué
