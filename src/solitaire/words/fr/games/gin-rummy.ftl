gin-rummy = Gin rami

gin-rules =
    { $level ->
        [casual] Amateur
       *[strong] Confirmé
        [expert] Expert
    }{ $goal ->
        [100] { "" }
       *[other] , en { $goal } pts
    }{ $oklahoma ->
        [yes] , Oklahoma
       *[other] { "" }
    }
gin-rule-oklahoma = Seuil pour frapper
    .choice =
        { $value ->
           *[no] 10 ou moins
            [yes] La retourne (Oklahoma)
        }

gin-set =
    { $count ->
       *[3] un brelan { RANK($rank, form: "set") }
        [4] un carré { RANK($rank, form: "set") }
    }
gin-run = une suite { RANK($low, form: "of") } { CARD($high, form: "to") }

gin-group =
    { $kind ->
        [set] Groupe
        [run] Suite
        [laid-off] Placées
        [known] En main
       *[deadwood] Bois mort
    }
gin-in = dans { $meld }
gin-unmelded =
    { $kind ->
        [laid-off] carte placée
       *[deadwood] bois mort
    }
gin-new-card =
    { $action ->
        [take] carte tout juste prise
       *[draw] carte tout juste piochée
    }
gin-seat-deadwood = bois mort : { $deadwood }
gin-seat-action =
    { $action ->
       *[draw] a pioché
        [take] a pris la retourne
        [pass] a passé
    }
gin-limit =
    { $most ->
        [0] Gin seulement
       *[other] Frappe à { $most }
    }{ $doubled ->
        [yes] , points doublés
       *[no] { "" }
    }
gin-take-it = Prendre
gin-pass-button = Passer
gin-discard-button = Jeter
gin-knock-button = Frapper
gin-gin-button = Gin !

gin-take-or-pass = Prenez la retourne, ou passez
gin-both-passed = Vous avez passé tous les deux : piochez
gin-draw-or-take = Piochez, ou prenez la carte défaussée
gin-last-turn = Dernier tour.
gin-to-discard = Choisissez une carte à jeter
gin-can-knock =
    { $deadwood ->
        [0] Gin ! Choisissez la carte à jeter
       *[other] Vous pouvez frapper à { $deadwood } : choisissez la carte à jeter
    }

gin-take = Prendre { CARD($card, form: "the") }
gin-pass = Laisser { CARD($card, form: "the") }
gin-discard = Jeter { CARD($card, form: "the") }
gin-knock = Frapper en jetant { CARD($card, form: "the") }
gin-go-gin = Faire gin en jetant { CARD($card, form: "the") }

gin-passes =
    { $seat ->
        [you] Vous laissez { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } laisse { CARD($card, form: "the") }.
    }
gin-draws = { SEAT($seat) } pioche.
gin-takes = { SEAT($seat) } prend { CARD($card, form: "the") }.
gin-you-draw =
    { $action ->
        [take] Vous prenez { CARD($card, form: "the") }.
       *[draw] Vous piochez { CARD($card, form: "the") }.
    }
gin-you-meld =
    { $action ->
        [take] Vous prenez { CARD($card, form: "the") } et formez { $meld }.
       *[draw] Vous piochez { CARD($card, form: "the") } et formez { $meld }.
    }
gin-discards =
    { $seat ->
        [you] Vous jetez { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } jette { CARD($card, form: "the") }.
    }
gin-deadwood = Bois mort : { $deadwood }.
gin-shows =
    { $seat ->
        [you]
            { $count ->
                [0] Vous n’étalez aucune combinaison.
               *[other] Vous étalez { $melds }.
            }
       *[other]
            { $count ->
                [0] { SEAT($seat) } n’étale aucune combinaison.
               *[other] { SEAT($seat) } étale { $melds }.
            }
    }
gin-lays-off =
    { $seat ->
        [you] Vous placez { CARD($cards, form: "the") }.
       *[other] { SEAT($seat) } place { CARD($cards, form: "the") }.
    }

gin-goes-gin =
    { $seat ->
        [you] Vous faites gin et marquez { $bonus }, plus { $against } de bois mort.
       *[other] { SEAT($seat) } fait gin et marque { $bonus }, plus { $against } de bois mort.
    }
gin-wins =
    { $seat ->
        [you] Vous frappez à { $deadwood } contre { $against }, et marquez { $points }.
       *[other] { SEAT($seat) } frappe à { $deadwood } contre { $against }, et marque { $points }.
    }
gin-knocks =
    { $seat ->
        [you] Vous frappez à { $deadwood }.
       *[other] { SEAT($seat) } frappe à { $deadwood }.
    }
gin-undercuts =
    { $seat ->
        [you] Vous contrez avec { $deadwood }, et marquez { $points }.
       *[other] { SEAT($seat) } contre avec { $deadwood }, et marque { $points }.
    }
gin-doubled = La retourne à pique double ce score, qui passe à { $points }.
gin-drawn-hand = Il ne reste que deux cartes dans la pioche : la manche est nulle.

gin-not-a-move = { $move } n’est pas un coup : écrivez draw, take, pass, 7h ou knock-7h
gin-drawn-already = Vous avez déjà pris une carte : jetez-en une
gin-straight-back = Vous ne pouvez pas rejeter la carte que vous venez de prendre
gin-too-much =
    { $most ->
        [0] Il vous resterait { $deadwood } de bois mort : seul un gin termine cette manche
       *[other] Il vous resterait { $deadwood } de bois mort : il faut { $most } ou moins pour frapper
    }
gin-pick-discard-first = Choisissez d’abord la carte à jeter
gin-pick-a-card = Posez une carte de votre main sur la défausse

gin-must-draw = C’est tout ce que vous pouvez faire, car vous avez passé tous les deux.
gin-leaves =
    { $melds ->
        [yes] { CAP(CARD($card, form: "the")) } se combinerait, mais vous rapporterait trop peu.
       *[no] { CAP(CARD($card, form: "the")) } ne se combine pas avec vos cartes.
    }
gin-makes-meld =
    { $ending ->
       *[none] Ce coup forme { $meld }.
        [knock] Ce coup forme { $meld } et vous permet de frapper.
        [gin] Ce coup forme { $meld } et vous permet de faire gin.
    }
gin-allows =
    { $ending ->
       *[knock] Ce coup vous permet de frapper.
        [gin] Ce coup vous permet de faire gin.
    }
gin-cuts-deadwood =
    { $outs ->
        [0] En jetant ensuite { CARD($card, form: "the") }, vous ramenez votre bois mort à { $deadwood }.
        [one] En jetant ensuite { CARD($card, form: "the") }, vous ramenez votre bois mort à { $deadwood }, et { $outs } carte non vue se combinerait avec la carte prise.
       *[other] En jetant ensuite { CARD($card, form: "the") }, vous ramenez votre bois mort à { $deadwood }, et { $outs } cartes non vues se combineraient avec la carte prise.
    }
gin-takes-chances =
    { $outs ->
        [0] Cette carte vaut mieux qu’une carte inconnue.
        [one] Ce coup vous donne une carte avec laquelle { $outs } carte non vue se combinerait.
       *[other] Ce coup vous donne une carte avec laquelle { $outs } cartes non vues se combineraient.
    }

gin-ends-hand = Ce coup termine la manche alors que votre bois mort n’est que de { $deadwood }.
gin-earns-bonus = Ce coup rapporte { $bonus } et tout le bois mort de Nord, sans contre possible.
gin-leaves-least = Ce coup laisse { $deadwood } de bois mort, le minimum possible.
gin-keeps =
    { $outs ->
        [one] Ce coup garde { CARD($card, form: "the") }, qui se combinerait avec { $outs } carte non vue.
       *[other] Ce coup garde { CARD($card, form: "the") }, qui se combinerait avec { $outs } cartes non vues.
    }
gin-is-safer = C’est plus sûr que { CARD($card, form: "the") }, qui risque davantage d’intéresser Nord.
gin-keeps-chances = Ce coup laisse { $deadwood } de bois mort, avec de bonnes chances aux prochains tirages.
gin-is-dead = C’est sans risque : Nord ne peut pas avoir deux cartes qui se combinent avec celle-ci.
gin-waits-for-gin =
    { $outs ->
        [one] Ce coup vise le gin, que vous donnerait { $outs } carte non vue.
       *[other] Ce coup vise le gin, que vous donneraient { $outs } cartes non vues.
    }
gin-waits = Ce coup prolonge la manche avec { $deadwood } de bois mort : frapper maintenant peut rapporter peu, ou vous exposer à un contre.

gin-odds =
    { $event ->
       *[hand] Chances de gagner la manche
        [gin] Chances de faire gin
        [undercut] Chances de contrer Nord
        [their-undercut] Risque de subir un contre
        [fed] Risque que Nord prenne votre carte
        [their-gin] Risque que Nord fasse gin
    } : { $yours } % avec votre coup, { $better } % avec le meilleur.
