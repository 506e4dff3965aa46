crazy-eights = Huit américain

eights-players = Joueurs
    .choice =
        { $value ->
           *[2] Deux
            [3] Trois
            [4] Quatre
        }
eights-rules =
    { $level ->
        [casual] { $players } joueurs, amateur
       *[strong] { $players } joueurs, confirmé
        [expert] { $players } joueurs, expert
    }{ $drawing ->
        [choice] , pioche libre
       *[other] { "" }
    }{ $actions ->
        [yes] , cartes spéciales
       *[other] { "" }
    }
eights-drawing = Piocher
    .choice =
        { $value ->
           *[need] Si nécessaire
            [choice] Librement
        }
eights-rule-actions = Les deux, les dames et les as
    .choice =
        { $value ->
           *[no] Sans effet
            [yes] +2, saute, inverse
        }
eights-two-players = Deux joueurs
    .line = Sept cartes chacun, contre un adversaire confirmé
eights-three-players = Trois joueurs
    .line = Cinq cartes chacun, contre des amateurs
eights-four-players = Quatre joueurs
    .line = Cinq cartes chacun, contre des joueurs confirmés
eights-expert = Expert
    .line = Contre un adversaire qui lit votre jeu et anticipe

eights-suit =
    { $suit ->
        [c] ♣{ "\uFE0E" } Trèfle
        [d] ♦{ "\uFE0E" } Carreau
        [h] ♥{ "\uFE0E" } Cœur
       *[s] ♠{ "\uFE0E" } Pique
    }
eights-what-fits =
    { $rank ->
        [8] Jouez { SUIT($suit, form: "a") } ou un huit
       *[other] Jouez { SUIT($suit, form: "a") }, { RANK($rank, form: "a") } ou un huit
    }
eights-must-draw = Rien à jouer : piochez
eights-two-or-draw =
    { $may ->
        [yes] Jouez un deux, ou piochez { $count } cartes
       *[no] Aucun deux : piochez { $count } cartes
    }
eights-owed = Piocher { $count }
eights-way =
    { $left ->
       *[yes] ↻ Sens horaire
        [no] ↺ Antihoraire
    }
eights-holds = { $points } en main
eights-went-out = a fini

eights-play = Jouer { CARD($card, form: "the") } et demander { SUIT($suit) }
eights-names =
    { $seat ->
        [you] Vous jouez { CARD($card, form: "the") } et demandez { SUIT($suit) }.
       *[other] { SEAT($seat) } joue { CARD($card, form: "the") } et demande { SUIT($suit) }.
    }
eights-you-draw = Vous piochez { CARD($card, form: "the") }.
eights-draws =
    { $count ->
        [0] Il n’y a plus rien à piocher.
        [1] { SEAT($seat) } pioche.
       *[other] { SEAT($seat) } pioche { $count } cartes.
    }
eights-pay = Piocher { $count } cartes
eights-skipped =
    { $seat ->
        [you] Vous passez votre tour.
       *[other] { SEAT($seat) } passe son tour.
    }
eights-reversed = Le jeu change de sens.
eights-one-left = Plus qu’une carte.
eights-restocked = La défausse est mélangée pour refaire une pioche.
eights-goes-out =
    { $seat ->
        [you] Vous avez fini.
       *[other] { SEAT($seat) } a fini.
    } Les cartes restées en main valent { $points }.
eights-blocked = La manche est bloquée. Le joueur qui a le moins de points en main ({ $least }) marque les écarts : { $points }.

eights-must-play = Vous ne pouvez piocher que si aucune carte n’est jouable
eights-no-stock = La pioche est vide : vous devez jouer
eights-name-a-suit = Demandez une couleur pour le huit
eights-not-a-move = { $move } n’est pas un coup : écrivez draw, une carte comme 7h, ou 8h-s pour un huit
eights-pick-a-card = Posez une carte de votre main sur la défausse

eights-nothing-fits = C’est tout ce que vous pouvez faire, car aucune de vos cartes ne va.
eights-last-card = C’est votre dernière carte : elle gagne la manche.
eights-only-card = C’est votre seule carte jouable.
eights-next-lacks = Ce coup impose du { SUIT($suit) }, qui a déjà fait piocher le joueur suivant.
eights-saves-eight = Ce coup garde votre huit pour le moment où rien d’autre n’ira.
eights-keeps-suit = Ce coup impose du { SUIT($suit) }, et il vous en reste { $count }.
eights-sheds =
    { $points ->
        [one] Ce coup vous débarrasse de { $points } point.
       *[other] Ce coup vous débarrasse de { $points } points.
    }
eights-passes-debt = Ce coup fait piocher { $count } cartes au joueur suivant, sauf s’il a un deux.
eights-holds-up =
    { $two ->
        [yes] Ce coup fait piocher deux cartes au joueur suivant, sauf s’il a un deux.
       *[no] Ce coup fait passer son tour au joueur suivant.
    }
eights-spends-eight =
    { $count ->
        [one] Ce coup vous débarrasse de 50 points, alors qu’un adversaire n’a plus qu’une carte.
       *[other] Ce coup vous débarrasse de 50 points, alors qu’un adversaire n’a plus que { $count } cartes.
    }
eights-turns-suit =
    { $count ->
        [0] Ce coup impose du { SUIT($suit) }, dont vous avez vu toutes les cartes.
        [one] Ce coup impose du { SUIT($suit) }, dont { $count } carte n’a pas été vue.
       *[other] Ce coup impose du { SUIT($suit) }, dont { $count } cartes n’ont pas été vues.
    }
eights-keeps-two = Ce coup garde votre deux pour une pénalité plus lourde.
eights-draws-for-more = Ce coup garde vos cartes jouables pour plus tard, et peut vous apporter un huit.

eights-odds =
    { $event ->
       *[out] Chances de gagner la manche
        [their-draw] Chances que le joueur suivant pioche
        [draw] Risque de piocher à votre prochain tour
        [caught] Risque de finir avec un huit en main
        [their-out] Risque que le joueur suivant finisse
    } : { $yours } % avec votre coup, { $better } % avec le meilleur.
