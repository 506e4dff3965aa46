lesson-first-moves = Premiers coups
    .moral = Voilà pour les premiers coups. En cours de jeu, le bouton Indice vous en montre un bon dès que vous le demandez.
lesson-loses = À partir d’ici, cette donne est ingagnable.

lesson-rule-alternate = Les colonnes se construisent en descendant, rouge sur noir et noir sur rouge.
lesson-rule-in-suit = Les colonnes se construisent en descendant dans la couleur : pique sur pique, etc.
lesson-rule-any-suit = Les colonnes se construisent en descendant, peu importe la couleur.
lesson-rule-groups = Toute carte visible se déplace, avec celles qui la recouvrent.
lesson-rule-runs = Une suite se déplace d’un bloc.
lesson-rule-suited-runs = Seules des cartes d’une même couleur se déplacent ensemble.
lesson-rule-whole-suits = Une couleur sort dès qu’elle forme une suite du roi à l’as.
lesson-rule-home = Pour gagner, montez chaque couleur aux fondations, en partant de l’as.
lesson-rule-any-base = Ici, chaque couleur monte à partir de la valeur distribuée aux fondations.
lesson-rule-kings = Seul un roi peut occuper une colonne vide.
lesson-rule-cells = Une cellule reçoit une carte, n’importe laquelle.
lesson-rule-reserve = La réserve montre une carte à la fois.
lesson-rule-draw = La pioche contient d’autres cartes.
lesson-rule-waste = La carte piochée peut être jouée.
lesson-rule-deal = Quand vous n’avez plus de coup, distribuez d’autres cartes.
lesson-rule-climb = Videz la table en jouant la valeur juste au-dessus ou au-dessous.
lesson-rule-pairs = Videz la pyramide par paires qui font 13.
lesson-rule-lone-kings = Un roi vaut 13 à lui seul.

lesson-build = Posez { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
lesson-pair = Associez { CARD($card, form: "the") } { CARD($onto, form: "to") }.
lesson-play = Jouez { CARD($card, form: "the") }.
lesson-send-home = Montez { CARD($card, form: "the") } aux fondations.
lesson-tap-stock = Touchez la pioche.
lesson-draw = Appuyez sur Piocher.
lesson-turn = Retournez une carte cachée.
lesson-uncover = Découvrez { CARD($card, form: "the") }.
lesson-uncover-no-cell = Découvrez { CARD($card, form: "the") } sans occuper de cellule.
lesson-join = Posez { CARD($card, form: "the") } sur sa couleur.
lesson-complete = Terminez une couleur.
lesson-longer-run = Deux cartes conviennent. Jouez celle qui lance la plus longue série.
lesson-two-fit = Deux cartes vont sur { CARD($onto, form: "the") }. Déplacez la meilleure.

lesson-left = Cela laisse { CARD($card, form: "the") } à sa place.
lesson-left-apart = Cela ne réunit pas { CARD($card, form: "the") } et { CARD($onto, form: "the") }.
lesson-left-out = Cela laisse { CARD($card, form: "the") } sur la table.
lesson-left-stock = C’est permis aussi. Pour l’instant, essayez la pioche.
lesson-left-covered = Cela ne découvre pas { CARD($card, form: "the") }.
lesson-left-in-cell = Cela laisse { CARD($card, form: "the") } dans sa cellule.
lesson-left-no-gap = Cela ne vous laisse aucune colonne vide.
lesson-left-hidden =
    { $count ->
        [one] Cela laisse { CARD($card, form: "the") } sur une carte cachée.
       *[other] Cela laisse { CARD($card, form: "the") } sur { $count } cartes cachées.
    }

lesson-taken-hidden =
    { $count ->
        [one] { CAP(CARD($onto, form: "the")) } n’est plus libre : { CARD($card, form: "the") } reste sur une carte cachée.
       *[other] { CAP(CARD($onto, form: "the")) } n’est plus libre : { CARD($card, form: "the") } reste sur { $count } cartes cachées.
    }
lesson-taken-covered = { CAP(CARD($onto, form: "the")) } n’est plus libre : { CARD($card, form: "the") } couvre toujours { CARD($other, form: "the") }.
lesson-turned = Cela retourne une carte cachée.
lesson-cost-a-cell = La carte est découverte, mais au prix d’une cellule. Il vous en reste { $count }.
lesson-mixed = { CAP(CARD($card, form: "the")) } et { CARD($other, form: "the") } ne sont pas de la même couleur : impossible de les déplacer ensemble.
lesson-run-goes = { CAP(CARD($card, form: "the")) } lance une série de { $count }.
lesson-run-ends = Rien ne va sur { CARD($card, form: "the") } : la série s’arrête à { $count }.
lesson-go-on = Deux cartes conviennent. Jouez celle qui permet de continuer la série.
lesson-dead-end = Rien ne va sur { CARD($card, form: "the") } et il n’y a pas de pioche : la partie est finie.
lesson-partner-gone = Sans { CARD($onto, form: "the") }, { CARD($card, form: "the") } n’a plus de partenaire et couvre toujours { CARD($other, form: "the") }.

lesson-first-minute = La première minute
    .moral = Tout le jeu est là : retourner toutes les cartes et les monter aux fondations.
lesson-first-minute-idea = Touchez ou faites glisser les cartes pour les ranger en descendant, rouge sur noir et noir sur rouge.
lesson-turn-first = D’abord les cartes cachées
    .moral = Si vous avez le choix, jouez le coup qui retourne une carte cachée.
lesson-turn-first-idea = Les cartes cachées vous séparent de la victoire.
lesson-deepest = La plus grosse pile d’abord
    .moral = Quand deux coups retournent une carte, choisissez la colonne qui en cache le plus.
lesson-deepest-idea = Comptez les cartes cachées.
lesson-deeper = Cette colonne cachait { $count } cartes, et l’autre seulement { $fewer }.
lesson-which-king = Quel roi ?
    .moral = Donnez la colonne vide au roi qui couvre des cartes cachées.
lesson-two-kings = Deux rois visent la colonne vide. Déplacez le meilleur.
lesson-column-taken =
    { $count ->
        [one] La colonne est prise : { CARD($card, form: "the") } reste sur une carte cachée.
       *[other] La colonne est prise : { CARD($card, form: "the") } reste sur { $count } cartes cachées.
    }
lesson-hold-back = Savoir faire attendre une carte
    .moral = S’il vous reste des passages, laissez une carte dans la défausse jusqu’à ce qu’une autre en ait besoin.
lesson-hold-back-idea = Les cartes de la défausse repasseront.
lesson-play-or-draw = { CAP(CARD($card, form: "the")) } va sur { CARD($onto, form: "the") }. Jouer ou piocher ?
lesson-twin-blocked = Puis { CARD($card, form: "the") } apparaît, mais { CARD($other, form: "the") } a pris sa place.
lesson-twin-fits = Puis { CARD($card, form: "the") } apparaît, et sa place est encore libre.
lesson-take-back = Redescendre une carte
    .moral = Une carte montée trop tôt peut redescendre pour en recevoir une autre.
lesson-take-back-idea = Une carte peut redescendre des fondations.
lesson-make-a-place = Faites une place { CARD($card, form: "to") }.
lesson-one-pass = Avec un seul passage
    .moral = Quand les passages sont comptés, ne laissez pas filer une carte dont une autre a besoin.
lesson-one-pass-idea = Dans cette partie, la pioche ne passe qu’une fois.
lesson-buried-for-good = Voilà { CARD($card, form: "the") } sous une autre carte, et il n’y a pas de second passage.
lesson-recycle = Avant de recycler
    .moral = Quand les passages sont comptés, jouez tout ce que vous pouvez avant de recycler.
lesson-recycle-idea = La pioche est vide, et il reste un recyclage.
lesson-best-move = Trouvez le meilleur coup.
lesson-recycle-spent = Cela consomme le dernier recyclage, et { CARD($card, form: "the") } est maintenant à { $count } tirages.
lesson-frees-next = Cela libère { CARD($card, form: "the") }, jouable à son tour.

lesson-dig = Dégager la carte suivante
    .moral = Travaillez les colonnes où une carte prête à monter est peu enfouie.
lesson-dig-idea = Cherchez une carte qui peut monter aux fondations.
lesson-freed = Cela libère { CARD($card, form: "the") }, qui peut monter.
lesson-cells = Garder ses cellules libres
    .moral = Videz une cellule dès que possible, et sachez comment la vider avant de l’occuper.
lesson-cells-idea = Chaque cellule occupée raccourcit les suites que vous pouvez déplacer.
lesson-cell-back = Vous récupérez une cellule.
lesson-taken-cell = { CAP(CARD($onto, form: "the")) } n’est plus libre : { CARD($card, form: "the") } reste dans sa cellule.
lesson-last-cell = Utilisez la dernière cellule de façon à en récupérer une aussitôt.
lesson-cells-full = Toutes les cellules sont pleines, et aucune carte ne peut en sortir.
lesson-empty-column = Ce que vaut une colonne vide
    .moral = Cherchez à vider une colonne. Elle reçoit une suite entière et double chaque déplacement.
lesson-empty-column-idea = Une colonne vide double le nombre de cartes déplaçables.
lesson-run-moves = Avec une colonne vide, ces { $count } cartes se déplacent d’un coup.
lesson-run-too-long = Sans colonne vide, la suite qui part { CARD($card, form: "of") } est trop longue pour aller sur { CARD($onto, form: "the") }.
lesson-not-yet-home = Ne pas monter trop vite
    .moral = Ne montez pas une couleur trop en avance tant que des cartes plus basses en ont besoin.
lesson-better-than-home = { CAP(CARD($card, form: "the")) } peut monter. Trouvez un meilleur coup.
lesson-home-too-soon = Avec { CARD($onto, form: "the") } aux fondations, { CARD($card, form: "the") } ne peut plus sortir de sa cellule.

lesson-in-suit = Poser dans la couleur
    .moral = Posez dans la couleur quand vous le pouvez, pour que vos suites restent mobiles.
lesson-two-places = { CAP(CARD($card, form: "the")) } a deux places possibles. Choisissez-en une.
lesson-move-as-one = Les cartes repartent d’un bloc, et une carte cachée se retourne.
lesson-pinned = { CAP(CARD($card, form: "the")) } est d’une autre couleur, ce qui bloque { CARD($other, form: "the") } sur des cartes cachées.
lesson-deal-last = Ranger avant de distribuer
    .moral = Regroupez au maximum les cartes par couleur avant de distribuer.
lesson-deal-last-idea = Distribuer recouvre toutes les colonnes.
lesson-before-deal = Y a-t-il quelque chose à faire avant de distribuer ?
lesson-joined = { CAP(CARD($card, form: "the")) } rejoint ainsi sa couleur.
lesson-dealt-apart = La distribution enfouit { CARD($card, form: "the") } et { CARD($onto, form: "the") } avant que vous ayez pu les réunir.
lesson-whole-runs = Garder ses suites entières
    .moral = Remplissez une colonne avec une carte isolée ou une suite entière, pas avec un bout de suite.
lesson-whole-runs-idea = On ne peut pas distribuer tant qu’une colonne est vide.
lesson-fill = Remplissez-la sans casser vos suites.
lesson-runs-whole = Toutes vos suites sont intactes, et vous pouvez distribuer.
lesson-parted = Cela sépare { CARD($card, form: "the") } { CARD($onto, form: "of") }, et la distribution enfouit les deux.
lesson-left-gap = Une colonne est encore vide : vous ne pouvez pas distribuer.

lesson-rule-free-tiles = Une tuile est libre si son dessus et l’un de ses côtés sont dégagés.
lesson-match = Associez ces deux-là.
lesson-left-tiles = Cette paire est permise aussi. Pour l’instant, associez les deux tuiles marquées.
lesson-three-free = Trois tuiles identiques à la tuile marquée sont libres. Associez-en deux de façon à la libérer.
lesson-still-blocked = La tuile marquée reste bloquée.

lesson-rule-jump = Une bille saute par-dessus sa voisine, et la prend.
lesson-jump = Sautez au centre.
lesson-left-peg = Ce saut est permis aussi. Pour l’instant, jouez la bille marquée.
lesson-rule-one-peg = Vous gagnez s’il ne reste qu’une bille.
lesson-find-jump = Trouvez le saut qui y mène.
lesson-stranded = Cela isole { $count } billes, sans plus aucun saut possible.

lesson-rule-call = Le deux est la carte la plus basse, l’as la plus haute.
lesson-rule-gone = Une carte sortie ne revient pas.
lesson-call = La prochaine carte a-t-elle plus de chances d’être plus haute ou plus basse que { CARD($card, form: "the") } ?
lesson-odds = Parmi les cartes restantes, { $higher } étaient plus hautes et { $lower } plus basses.

lesson-rule-pass = Une manche commence par un échange de cartes.
lesson-pass = Choisissez ces trois cartes, et passez-les.
lesson-left-pass = Vous pouvez passer trois cartes au choix. Pour l’instant, passez celles qui sont marquées.
lesson-rule-trick = Fournissez la couleur demandée. La plus forte carte prend le pli.
lesson-duck = Les points pénalisent : ne prenez pas ce pli.
lesson-took-points = Vous prenez le pli, et ses { $count } points.
lesson-rule-void = Si vous ne pouvez pas fournir, jouez n’importe quelle carte.
lesson-shed = Débarrassez-vous de la plus coûteuse.
lesson-kept-queen = Il vous reste { CARD($card, form: "the") }, qui vaut 13.

lesson-rule-melds = Une combinaison, c’est au moins trois cartes de même valeur, ou qui se suivent dans une couleur.
lesson-take = Prenez { CARD($card, form: "the") } si cela forme une combinaison.
lesson-left-meld = Vous renoncez { CARD($card, form: "to") }, qui aurait formé une combinaison.
lesson-rule-deadwood = Les cartes hors combinaison sont le bois mort, qui compte contre vous.
lesson-discard = Jetez la carte qui vous laisse le moins de bois mort.
lesson-more-deadwood = Sans { CARD($card, form: "the") }, vous auriez moins de bois mort : { $count }.
lesson-rule-knock = Avec 10 ou moins de bois mort, vous pouvez frapper, ce qui termine la manche.
lesson-knock = Choisissez { CARD($card, form: "the") }, et frappez.
lesson-no-knock = La manche continue, alors que vous pouviez frapper à { $count }.

lesson-rule-match = Jouez la même couleur ou la même valeur que la carte du dessus.
lesson-rule-eights = Un huit se pose sur tout.
lesson-sure-out = Jouez de façon à pouvoir poser votre dernière carte à coup sûr.
lesson-may-not-fit = Il vous reste { CARD($card, form: "the") }, qui n’ira peut-être pas.
