hearts = Dame de pique

hearts-rules =
    { $level ->
        [casual] Amateur
       *[strong] Confirmé
        [expert] Expert
    }{ $goal ->
        [100] { "" }
       *[other] , en { $goal } pts
    }{ $jack ->
        [yes] , valet de carreau
       *[other] { "" }
    }{ $queen ->
        [yes] , la dame ouvre les cœurs
       *[other] { "" }
    }
hearts-rule-jack = Valet de carreau
    .choice =
        { $value ->
           *[no] Sans effet
            [yes] Vaut −10
        }
hearts-rule-queen = Cœurs ouverts par
    .choice =
        { $value ->
           *[no] Un cœur
            [yes] La dame aussi
        }

hearts-passed-to = carte passée à { SEAT($seat, form: "whom") }
hearts-played-by =
    { $led ->
        [yes] entame jouée par { SEAT($seat, form: "whom") }
       *[no] carte jouée par { SEAT($seat, form: "whom") }
    }
hearts-taken-by =
    { $last ->
        [yes] dernier pli, pris par { SEAT($seat, form: "whom") }
       *[no] pris par { SEAT($seat, form: "whom") }
    }
hearts-winning-card = prend le pli
hearts-seat-points =
    { $how ->
        [over] pris : { $points }
        [gain] { $points }
       *[loss] +{ $points }
    }
hearts-button =
    { $way ->
       *[left] Passer à gauche
        [across] Passer en face
        [right] Passer à droite
    }
hearts-arrow =
    { $way ->
       *[left] ←
        [across] ↑
        [right] →
    }
hearts-choose-for = Choisissez trois cartes pour { SEAT($seat) }
hearts-last-trick-sign = Dernier pli
hearts-recalled =
    { $took ->
        [yes] Pris par { SEAT($seat, form: "whom") }
       *[no] { SEAT($seat) }
    }
hearts-suit-sign = Cœurs
hearts-suit-state =
    { $broken ->
        [yes] ouverts
       *[no] fermés
    }

hearts-to-pass =
    { $way ->
       *[left] Passez trois cartes à gauche, à { SEAT($seat) }
        [across] Passez trois cartes en face, à { SEAT($seat) }
        [right] Passez trois cartes à droite, à { SEAT($seat) }
    }
hearts-to-lead =
    { $first ->
        [yes] Entamez du deux de trèfle
       *[no] À vous d’entamer
    }
hearts-to-follow = Jouez { SUIT($suit, form: "a") }
hearts-to-discard =
    { $first ->
        [yes] Pas de { SUIT($suit) } : jetez une carte
       *[no] Pas de { SUIT($suit) } : jouez au choix
    }
hearts-passed-you = { SEAT($seat) } vous a passé les cartes marquées.
hearts-hold-hand = Pas d’échange à cette manche.

hearts-pass = Passer { CARD($cards, form: "the") }
hearts-you-pass = Vous passez { CARD($cards, form: "the") } à { SEAT($to) }.
hearts-passes =
    { $to ->
        [you] { SEAT($seat) } vous passe trois cartes.
       *[other] { SEAT($seat) } passe trois cartes à { SEAT($to) }.
    }
hearts-you-receive = Vous recevez { CARD($cards, form: "the") }.
hearts-leads =
    { $seat ->
        [you] Vous entamez { CARD($card, form: "of") }.
       *[other] { SEAT($seat) } entame { CARD($card, form: "of") }.
    }
hearts-now-broken = Les cœurs sont ouverts.
hearts-takes =
    { $seat ->
        [you]
            { $points ->
                [0] Vous prenez le pli.
                [one] Vous prenez le pli, avec { $points } point.
               *[other] Vous prenez le pli, avec { $points } points.
            }
       *[other]
            { $points ->
                [0] { SEAT($seat) } prend le pli.
                [one] { SEAT($seat) } prend le pli, avec { $points } point.
               *[other] { SEAT($seat) } prend le pli, avec { $points } points.
            }
    }
hearts-moon =
    { $seat ->
        [you] Vous faites le grand chelem !
       *[other] { SEAT($seat) } fait le grand chelem !
    } Les autres marquent { $points } chacun.
hearts-jack-taken =
    { $seat ->
        [you] Le valet de carreau vous revient.
       *[other] Le valet de carreau revient à { SEAT($seat) }.
    }
hearts-points-taken = Points pris : { $shares }.

hearts-seat-card =
    { $spoken ->
        [yes] { SEAT($seat) }, { CARD($card) }.
       *[no] { SEAT($seat) } { $card }
    }
hearts-trick = Pli en cours : { SENTENCES($plays) }
hearts-last-trick = Dernier pli : { SENTENCES($plays) }
hearts-no-lead = Personne n’a encore entamé
hearts-no-trick-yet = Aucun pli n’a encore été pris

hearts-follow = Vous devez fournir : jouez { SUIT($suit, form: "a") }
hearts-no-points = Pas de points au premier pli
hearts-not-broken = Les cœurs ne sont pas encore ouverts : entamez dans une autre couleur
hearts-two-must-lead = Il faut entamer du deux de trèfle
hearts-pass-three = Choisissez trois cartes à passer
hearts-no-passing-now = Ce n’est pas le moment d’échanger : jouez une carte
hearts-pick-three = Choisissez trois cartes, puis appuyez sur Passer
hearts-pick-a-card = Jouez une carte de votre main
hearts-not-a-move =
    { $passing ->
        [yes] { $move } n’est pas un coup : écrivez trois cartes, comme 2c+3d+Qs
       *[no] { $move } n’est pas un coup : écrivez une carte, comme Qs
    }

hearts-passes-for-moon = Ce coup garde une main qui peut faire le grand chelem.
hearts-passes-queen =
    { $voids ->
        [0] Ce coup vous débarrasse de la dame de pique.
       *[other] Vous n’aurez plus ni dame de pique ni { JOIN(SUIT($suits), with: " ni ") }.
    }
hearts-passes-high-spade =
    { $voids ->
        [0] Ce coup écarte un pique qui pourrait ramasser la dame.
       *[other] Ce coup écarte un pique qui pourrait ramasser la dame, et vous n’aurez plus de { JOIN(SUIT($suits), with: " ni de ") } à fournir.
    }
hearts-passes-suit =
    { $guards ->
        [0] Vous n’aurez plus de { JOIN(SUIT($suits), with: " ni de ") } à fournir.
        [one] Vous n’aurez plus de { JOIN(SUIT($suits), with: " ni de ") } à fournir, et la dame reste gardée par { $guards } autre pique.
       *[other] Vous n’aurez plus de { JOIN(SUIT($suits), with: " ni de ") } à fournir, et la dame reste gardée par { $guards } autres piques.
    }
hearts-passes-safest =
    { $guards ->
        [0] Ce coup laisse la main qui semble risquer le moins de points.
        [one] Ce coup laisse la main qui semble risquer le moins de points, et la dame reste gardée par { $guards } autre pique.
       *[other] Ce coup laisse la main qui semble risquer le moins de points, et la dame reste gardée par { $guards } autres piques.
    }

hearts-only-card = C’est la seule carte que vous pouvez jouer.
hearts-all-taken = Cette carte en vaut une autre, car tous les points sont pris.
hearts-shoots = Ce coup vise le grand chelem : personne d’autre n’a de point, et votre main peut tous les prendre.
hearts-stops-moon = Ce coup cherche à prendre un point, car { SEAT($seat) } les a tous jusqu’ici et peut faire le grand chelem.
hearts-guards-moon = Ce coup pare au grand chelem, car { SEAT($seat) } a tous les points jusqu’ici.
hearts-takes-jack = Ce coup remporte le valet de carreau.
hearts-waits-for-jack = Ce coup garde { CARD($card, form: "the") } pour capturer le valet.

hearts-drives-out-queen = Ce coup aide à faire tomber la dame de pique, sans risquer de la ramasser.
hearts-leads-lowest = Cette carte ne peut pas prendre le pli : tous les { SUIT($suit, form: "plural") } des autres joueurs sont plus forts.
hearts-leads-last = C’est votre dernier { SUIT($suit) } : ensuite, vous pourrez vous défausser sur cette couleur.
hearts-leads-low = Cette carte est si basse que quelqu’un devra sans doute la battre.
hearts-leads-early = Ce coup écoule un de vos { SUIT($suit, form: "plural") } pendant que tout le monde a sans doute de quoi fournir.
hearts-leads-cheapest = C’est l’entame qui semble la moins coûteuse, maintenant comme plus tard.

hearts-throws-queen = Ce coup donne la dame de pique à quelqu’un d’autre.
hearts-throws-high-spade = Ce coup écarte un pique qui pourrait ramasser la dame.
hearts-throws-point = Ce coup donne un point à quelqu’un d’autre.
hearts-throws-last = Ce coup écarte votre dernier { SUIT($suit) }.
hearts-throws-winner = Ce coup écarte une carte qui pourrait prendre un pli plus tard.
hearts-throws-spare = Ce coup écarte une carte dont vous pouvez vous passer.

hearts-drops-queen = Ce coup glisse la dame sous un pique plus fort.
hearts-ducks =
    { $highest ->
        [yes] C’est la plus forte de vos cartes qui ne peuvent pas prendre le pli.
       *[no] Cette carte ne peut pas prendre le pli.
    }
hearts-high-on-clean-trick = Ce coup écoule une carte plus forte sur un pli sans points.
hearts-high-on-first-trick = Ce coup écoule une carte plus forte au premier pli, où les points sont interdits.
hearts-must-take = C’est la carte à lâcher, puisque vous prendrez le pli de toute façon.
hearts-may-be-beaten = C’est votre plus basse carte, celle qui a le plus de chances d’être battue.
hearts-under-queen = Cette carte reste sous la dame de pique.
hearts-pays-now =
    { $certain ->
        [yes] Ce coup prend le pli, pour vous défaire d’une carte qui pourrait coûter davantage plus tard.
       *[no] Ce coup risque de prendre le pli, pour vous défaire d’une carte qui pourrait coûter davantage plus tard.
    }
hearts-high-now = Ce coup écoule dès maintenant une carte qui pourrait prendre des points plus tard.

hearts-odds =
    { $event ->
       *[trick] Probabilité de prendre ce pli
        [queen] Risque de ramasser la dame
        [jack] Chances de remporter le valet
        [moon] Chances de faire le grand chelem
        [their-moon] Risque qu’un autre fasse le grand chelem
        [clean] Chances de ne prendre aucun point
    } : { $yours } % avec votre coup, { $better } % avec le meilleur.
