picker-search = Chercher un jeu
picker-favourites = Favoris
picker-recent = Récents
picker-favourite = Favori : { $title }
picker-under-way = En cours
picker-also-called = Autre nom : { $name }
picker-has-way = Variante : { $name }
picker-found =
    { $count ->
        [0] Aucun jeu ne correspond.
        [one] { $count } jeu
       *[other] { $count } jeux
    }
picker-facts =
    { $minutes } min · { $by ->
        [luck] Surtout du hasard
        [skill] Surtout de la réflexion
       *[both] Hasard et réflexion
    }

family-klondike = Klondike et ses cousins
    .keywords = solitaire patience réussite cartes
family-freecell = FreeCell et jeux ouverts
    .keywords = solitaire patience réussite cartes
family-spider = Spider et ses cousins
    .keywords = solitaire patience réussite cartes
family-climbing = Paires et séries
    .keywords = solitaire patience réussite cartes
family-puzzles = Casse-tête et passe-temps
    .keywords = solitaire
family-matches = Contre l’ordinateur
    .keywords = adversaires cartes

about-klondike = Le classique, à sept colonnes
    .names = Solitaire, Solitaire classique, Réussite, Patience
about-yukon = Pas de pioche, et tout groupe se déplace
    .names = { "" }
about-russian = Un Yukon dans la couleur, bien plus dur
    .names = Russian Solitaire, Patience russe
about-canfield = Videz une réserve de treize cartes
    .names = Démon, Fascination
about-easthaven = Un Klondike distribué par rangées
    .names = { "" }
about-forty-thieves = Deux jeux, un seul passage de la pioche
    .names = Forty Thieves, 40 voleurs, Napoléon à Sainte-Hélène, Le Cadran
about-freecell = Quatre cellules, et tout est visible
    .names = Carte blanche
about-bakers-game = Un FreeCell dans la couleur
    .names = Jeu de Baker
about-eight-off = Dans la couleur, avec huit cellules
    .names = 8 Off
about-seahaven-towers = Dix colonnes, vides réservés aux rois
    .names = Tours de Seahaven
about-beleaguered-castle = Deux ailes, et aucune cellule
    .names = Beleaguered Castle, Forteresse assiégée
about-bakers-dozen = Treize colonnes qui, vidées, le restent
    .names = Treize à la douzaine, Douzaine du boulanger
about-spider = Formez huit suites avec deux jeux
    .names = Spider Solitaire, Araignée
about-spiderette = Un Spider à un seul jeu
    .names = { "" }
about-scorpion = Démêlez quatre couleurs, par groupes
    .names = { "" }
about-simple-simon = Un Spider où tout est visible
    .names = { "" }
about-tripeaks = Videz trois pics, de valeur en valeur
    .names = Trois pics, Trois pyramides, Tri Towers
about-pyramid = Retirez les paires qui font 13
    .names = Pyramid, Treize
about-golf = Videz sept colonnes et battez le par
    .names = { "" }
about-black-hole = Une seule série, tirée de 17 éventails
    .names = Black Hole
about-mahjong = Associez les tuiles libres par paires
    .names = Mah-jong, Mahjong solitaire, Shanghai, Taipei
about-peg = Sautez les billes, n’en laissez qu’une
    .names = Peg Solitaire, Solitaire à pions, Solitaire en bois, Jeu du solitaire
about-high-low = Devinez la prochaine carte
    .names = High or Low, Plus haut ou plus bas, Hi-Lo
about-hearts = Évitez les cœurs et la dame noire
    .names = Hearts, Cœurs, Coeurs, Chasse-cœur
about-gin-rummy = Formez groupes et suites, puis frappez
    .names = Gin Rummy, Rami
about-crazy-eights = Videz votre main. Les huit sont des jokers
    .names = Crazy Eights, 8 américain, Huit fou
