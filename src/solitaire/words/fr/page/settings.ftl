settings-shared = Réglages affichés pour { $title }, et communs à tous les jeux.
settings-play = Jeu
settings-coach = Coach
settings-seeing = Lisibilité
settings-figures = Score et chrono

settings-language = Langue
settings-language-auto = Celle du navigateur
settings-language-missing = Cette langue demande une connexion la première fois.
settings-letters = Lettres françaises sur les cartes : { $letters }
settings-pace = Rythme des adversaires
settings-sort = Trier ma main
settings-high-first = Cartes fortes d’abord
settings-face = Face des cartes
settings-table = Tapis
settings-back = Dos des cartes
settings-theme = Clair ou sombre
settings-choice =
    { $choice ->
        [steady] Posé
        [brisk] Vif
        [instant] Immédiat
        [suit] Couleur
        [rank] Valeur
        [classic] Classique
        [big] Gros index
        [simple] Simple
        [green] Vert
        [blue] Bleu
        [wine] Grenat
        [slate] Ardoise
        [walnut] Noyer
        [contrast] Contraste
        [red] Rouge
        [violet] Violet
        [ink] Encre
        [light] Clair
        [dark] Sombre
       *[auto] Auto
    }

settings-pick-up = Toucher ne fait que sélectionner
settings-pick-up-about = Touchez ensuite la destination, ou faites glisser
settings-one-tap =
    { $game ->
        [pyramid] Un seul appui retire une paire
        [mahjong] Un seul appui retire une paire
        [peg] Un seul appui joue un saut
       *[other] Un seul appui joue le meilleur coup
    }
settings-one-tap-about =
    { $game ->
        [pyramid] La carte part avec sa meilleure partenaire
        [mahjong] La tuile part avec sa meilleure partenaire
        [peg] Celui qui semble le meilleur, s’il y a le choix
       *[other] Touchez de nouveau la carte pour essayer une autre place
    }
settings-safe-home =
    { $game ->
        [pyramid] Les rois partent tout seuls
        [mahjong] Les paires sans risque partent toutes seules
       *[other] Les cartes sans risque montent toutes seules
    }
settings-safe-home-about =
    { $game ->
        [pyramid] Dès qu’ils sont libres
        [mahjong] Seulement celles qui ne peuvent pas vous coûter la partie
       *[other] Seulement celles qui ne peuvent plus servir
    }
settings-left-handed = Mode gaucher
settings-left-handed-about =
    { $hasOpponents ->
        [yes] Inverse les boutons
       *[no] Inverse la table et les boutons
    }
settings-stock-bottom =
    { $near ->
        [c] Cellules en bas
        [f] Fondations en bas
       *[s] Pioche en bas
    }
settings-stock-bottom-about =
    { $near ->
        [c] Avec les fondations, sous votre pouce
       *[other] Sous votre pouce
    }
settings-sounds = Sons
settings-haptics = Vibration
settings-haptics-about = Une légère impulsion à chaque coup
settings-letter-keys = Raccourcis par lettres et chiffres
settings-whole-hints = Indice complet d’emblée
settings-whole-hints-about = Le coup et sa raison, en un seul appui
settings-fair-hints = Indices sans triche
settings-fair-hints-about =
    { $piece ->
        [tile] Ils n’utilisent que les tuiles que vous avez vues, et peuvent donc vous faire perdre
       *[card] Ils n’utilisent que les cartes que vous avez vues, et peuvent donc vous faire perdre
    }
settings-show-chance = Afficher les chances de gagner
settings-always-outlook = Toujours afficher si je peux encore gagner
settings-large-print = Gros caractères
settings-four-colour = Cartes quadricolores
settings-four-colour-about =
    { $alternates ->
        [yes] Rouge et orange se posent sur noir et bleu
       *[no] Carreaux orange et trèfles bleus
    }
settings-highlight-free = Faire ressortir les tuiles libres
settings-highlight-free-about = Assombrit celles qu’on ne peut pas encore prendre
settings-hide-clock = Masquer le chrono
settings-hide-score = Masquer le score
settings-bank = Solde cumulé en mode Vegas
settings-bank-about = Reporte vos gains d’une donne à l’autre
