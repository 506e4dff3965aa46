klondike = Klondike

klondike-recycles = Recyclages
    .choice =
        { $value ->
            [none] Illimités
           *[other] { $value }
        }
klondike-rules =
    { $scoring ->
        [vegas] Vegas, tirage par { $draw }
       *[other] Tirage par { $draw }
    }{ $recycles ->
        [usual] { "" }
        [none] , recyclages illimités
        [0] , un seul passage
        [one] , { $recycles } recyclage
       *[other] , { $recycles } recyclages
    }{ $scoring ->
        [none] , sans score
       *[other] { "" }
    }
klondike-draw-1 = Tirage par 1
    .line = Une carte à la fois, à volonté
klondike-three-recycles = Tirage par 1, trois recyclages
    .line = Quatre passages de la pioche
klondike-draw-3 = Tirage par 3
    .line = Trois cartes à la fois, à volonté
klondike-vegas-1 = Vegas, tirage par 1
    .line = Misez 52 $, gagnez 5 $ par carte. Un seul passage
klondike-vegas-3 = Vegas, tirage par 3
    .line = Misez 52 $, gagnez 5 $ par carte. Trois passages

klondike-frees = Ce coup libère une colonne.
klondike-frees-for =
    { $king ->
        [none] Ce coup libère une colonne pour un roi.
       *[other] Ce coup libère une colonne pour { CARD($king, form: "the") }.
    }
klondike-towards-turn = C’est une étape pour retourner une carte cachée.
klondike-towards-waste = C’est une étape pour jouer une carte de la défausse.
klondike-more-home = Ce coup fait monter d’autres cartes aux fondations.
klondike-shifts-stock = Ce coup joue une carte de la défausse, ce qui change les tirages du prochain passage.
klondike-brings-back = Ce coup fait redescendre { CARD($card, form: "the") }, qui recevra { CARD($other, form: "the") }.
klondike-keeps = Ce coup garde en jeu { CARD($card, form: "the") }, qui recevra { CARD($other, form: "the") }.
klondike-uncovers-to-play = Ce coup découvre { CARD($card, form: "the") }, à jouer ensuite.

klondike-early-home = Une carte moyenne montée trop tôt
    .tip = Une carte peut redescendre des fondations pour en recevoir une plus basse.
klondike-wrong-king = Le mauvais roi dans une colonne vide
    .tip = Attendez le roi qui retourne une carte, ou qui convient aux dames visibles.
klondike-wasted-recycle = Un recyclage gaspillé
    .tip = Quand les passages sont comptés, jouez tous les coups possibles avant d’avancer dans la pioche.
klondike-overlooked-waste = Une carte de la défausse oubliée
    .tip = Regardez la défausse avant de piocher : sa carte peut ne pas repasser.
klondike-shallow-pile = Une carte retournée dans une petite pile plutôt que dans une grosse
    .tip = Quand vous pouvez retourner deux cartes, commencez par la pile qui en cache le plus.
klondike-needless-card = Une carte de la défausse jouée pour rien
    .tip = Laissez une carte dans la défausse tant qu’elle ne sert pas : elle risquerait de prendre la place d’une autre.
klondike-idle-run = Une suite déplacée pour rien, au lieu de retourner une carte
    .tip = Retournez d’abord une carte cachée, avant que la place ne soit prise.
