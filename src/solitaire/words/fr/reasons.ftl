is-safe = Ce coup est sans risque, car aucune carte n’a besoin de se poser dessus.
turns-a-card = Ce coup retourne une carte cachée.
gets-a-card-home = Ce coup monte une carte de plus aux fondations.
clears-a-card = Ce coup retire une carte de la table.
finishes-a-run = Ce coup termine une suite du roi à l’as.
plays-the-waste = Ce coup met en jeu une carte de la défausse.
plays-the-reserve = Ce coup met en jeu une carte de la réserve.
frees-a-cell = Ce coup libère une cellule.
empties-a-column = Ce coup vide une colonne.
empties-for = Ce coup vide une colonne pour { CARD($card, form: "the") }.
helps-to-empty = Ce coup aide à vider une colonne.
uncovers = Ce coup découvre { CARD($card, form: "the") }.
digs-for = Ce coup aide à dégager { CARD($card, form: "the") }.
uncovers-a-place =
    { $digs ->
       *[no] Ce coup découvre { CARD($card, form: "the") }, qui recevra { CARD($other, form: "the") }.
        [yes] Ce coup aide à dégager { CARD($card, form: "the") }, qui recevra { CARD($other, form: "the") }.
    }
uncovers-for-home =
    { $digs ->
       *[no] Ce coup découvre { CARD($card, form: "the") }, qui montera aux fondations.
        [yes] Ce coup aide à dégager { CARD($card, form: "the") }, qui montera aux fondations.
    }
uncovers-to-build =
    { $digs ->
       *[no] Ce coup découvre { CARD($card, form: "the") }, qui ira sur { CARD($onto, form: "the") }.
        [yes] Ce coup aide à dégager { CARD($card, form: "the") }, qui ira sur { CARD($onto, form: "the") }.
    }
makes-a-place =
    { $cell ->
       *[no] Ce coup fait une place { CARD($card, form: "to") }.
        [yes] Ce coup libère une cellule et fait une place { CARD($card, form: "to") }.
    }
lets-follow =
    { $cell ->
       *[no] Ce coup permet { CARD($card, form: "to") } de monter à son tour.
        [yes] Ce coup libère une cellule et permet { CARD($card, form: "to") } de monter à son tour.
    }
towards-a-run = Cela aide à terminer une suite en { $moves } coups.
towards-a-turn = Cela aide à retourner une carte de la colonne { $column } en { $moves } coups.
towards-a-gap = Cela aide à vider la colonne { $column } en { $moves } coups.
towards-home = Cela aide à monter { CARD($card, form: "the") } en { $moves } coups.
prepares = Ce coup prépare les suivants.
first-step = C’est le premier pas pour découvrir une autre carte.
all-that-is-left = C’est tout ce qu’il reste à tenter.
leads-to-a-play = Ce coup mène à une carte jouable.
shows-a-card = Ce coup révèle une carte que vous n’avez pas vue.
shows-more = Ce coup dévoile un peu plus la pioche, qu’il vaut mieux connaître avant de choisir.
brings-up =
    { $card ->
        [none] Cela fait sortir une carte jouable
       *[other] Cela fait sortir { CARD($card, form: "the") }
    }{ $draws ->
        [none] { "" }
        [one] { " " }en { $draws } tirage
       *[other] { " " }en { $draws } tirages
    }{ $recycled ->
        [yes] , en recyclant la défausse.
       *[no] { "." }
    }
keep-to-build = Gardez { CARD($card, form: "the") }, qui recevra { CARD($other, form: "the") }.

deals-cards =
    { $left ->
        [1] Ce coup met en jeu les dernières cartes.
       *[other] Ce coup met en jeu de nouvelles cartes.
    }
fills-for-deal = Ce coup remplit une colonne vide, ce qui est obligatoire avant de distribuer.
completes-a-run = Ce coup termine une suite à { SUIT($suit) }, du roi à l’as.
makes-a-run = Ce coup forme une suite de { $count } { SUIT($suit, form: "plural") }.
frees-for-column = Ce coup libère { CARD($card, form: "the") }, qui ira dans une colonne vide.
frees-for-card = Ce coup libère { CARD($card, form: "the") }, qui ira sur { CARD($onto, form: "the") }.
digs-for-hidden = Ce coup aide à dégager une carte cachée de la colonne { $column }.
helps-to-empty-column = Ce coup aide à vider la colonne { $column }.
arranges-for-deal =
    { $moves ->
        [1] Ce coup range les colonnes pour la prochaine distribution.
       *[other] C’est l’un des { $moves } coups qui rangent les colonnes pour la prochaine distribution.
    }
first-step-to-a-run = C’est le premier pas pour découvrir une carte ou terminer une suite.
longer-run = Ce coup allonge une suite d’une même couleur.
must-deal = Ce coup apporte de nouvelles cartes, puisque rien d’autre n’est utile.
allows-a-deal = Ce coup remplit une colonne, ce qui permet de distribuer.

habit-early-deal = Une distribution trop hâtive
    .tip = Distribuer recouvre toutes les colonnes : retournez d’abord ce que vous pouvez et triez vos suites par couleur.
habit-column-given-away = Une colonne vide sacrifiée
    .tip = Servez-vous d’une colonne vide pour trier vos suites, et ne la remplissez pour de bon que s’il le faut.
habit-broken-run = Une suite cassée, alors qu’elle était d’une seule couleur
    .tip = Ne cassez une suite que si la carte découverte vaut davantage.
habit-off-suit = Une carte posée sur une autre couleur, alors que la sienne était libre
    .tip = Posez d’abord dans la couleur : des couleurs mêlées ne se déplacent pas ensemble.

habit-early-home = Une carte moyenne montée trop tôt
    .tip = Gardez une carte sur la table tant qu’une plus basse peut avoir à s’y poser.
habit-wasted-column = Une colonne vide donnée à la mauvaise carte
    .tip = Avant de remplir une colonne, cherchez la carte qui en découvrirait le plus en y allant.
habit-emptied-column = Une colonne vidée pour de bon
    .tip = Rien ne peut plus la remplir : laissez-y sa dernière carte pour en poser d’autres dessus.
habit-full-cells = Une cellule occupée quand il en restait peu
    .tip = Avant de prendre l’une des deux dernières cellules, voyez comment vous la libérerez.
habit-buried-card = Une carte prête à monter, enfouie davantage
    .tip = Dégagez les cartes qu’attendent les fondations avant de charger leurs colonnes.
habit-wrong-card = Le mauvais choix entre deux cartes jouables
    .tip = Quand deux cartes conviennent, déplacez celle qui en découvre le plus.
habit-wrong-dig = Des efforts sur la mauvaise colonne
    .tip = Consacrez vos places libres à la colonne où une carte prête à monter est la plus proche.
habit-hasty-draw = Un tirage, alors qu’il fallait jouer une carte
    .tip = Regardez toute la table avant de piocher : l’occasion peut ne pas revenir.
habit-covered-columns = Une distribution trop hâtive
    .tip = Distribuer recouvre toutes les colonnes : retournez d’abord ce que vous pouvez et montez ce qui est sans risque.

clears-the-table = Ce coup vide la table.
starts-a-run = Ce coup lance une série de { $count } cartes.
carries-on-the-run =
    { $count ->
        [one] Ce coup prolonge la série, avec encore { $count } carte à suivre.
       *[other] Ce coup prolonge la série, avec encore { $count } cartes à suivre.
    }
uncovers-to-climb =
    { $moves ->
        [1] Ce coup découvre { CARD($card, form: "the") }, à jouer juste après.
       *[other] Ce coup découvre { CARD($card, form: "the") }, à jouer dans { $moves } coups.
    }
brings-up-a-place =
    { $draws ->
        [none] Cela fait sortir une carte où poser { CARD($card, form: "the") }.
        [one] Cela fait sortir, en { $draws } tirage, une carte où poser { CARD($card, form: "the") }.
       *[other] Cela fait sortir, en { $draws } tirages, une carte où poser { CARD($card, form: "the") }.
    }
leads-to = Ce coup mène { CARD($card, form: "to") }.
keep-for-later = Gardez { CARD($card, form: "the") } pour une prochaine série.
habit-short-run = Une série courte, alors qu’une plus longue était possible
    .tip = Avant de jouer une carte, suivez chaque piste jusqu’au bout, en montant comme en descendant.
habit-spent-link = Une carte jouée qui a manqué à une autre série
    .tip = Comptez chaque valeur. S’il lui reste peu de voisines, réservez-les-lui.
