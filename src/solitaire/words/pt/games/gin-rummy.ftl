gin-rummy = Gin Rummy

gin-rules =
    { $level ->
        [casual] Casual
       *[strong] Forte
        [expert] Mestre
    }{ $goal ->
        [100] { "" }
       *[other] , até { $goal }
    }{ $oklahoma ->
        [yes] , Oklahoma
       *[other] { "" }
    }
gin-rule-oklahoma = Bater com
    .choice =
        { $value ->
           *[no] 10 ou menos
            [yes] Carta aberta (Oklahoma)
        }

# Every meld is feminine, so "uma" and "na" can go before $meld.
gin-set =
    { $count ->
       *[3] trinca de { RANK($rank, form: "plural") }
        [4] quadra de { RANK($rank, form: "plural") }
    }
gin-run = sequência de { RANK($low) } a { CARD($high) }

gin-group =
    { $kind ->
        [set] Grupo
        [run] Seq.
        [laid-off] Encaixe
        [known] Na mão
       *[deadwood] Sobra
    }
gin-in = na { $meld }
gin-unmelded =
    { $kind ->
        [laid-off] carta encaixada
       *[deadwood] sobra
    }
gin-new-card =
    { $action ->
        [take] você acabou de pegar
       *[draw] você acabou de comprar
    }
gin-seat-deadwood = sobra { $deadwood }
gin-seat-action =
    { $action ->
       *[draw] comprou
        [take] pegou a aberta
        [pass] passou
    }
gin-limit =
    { $most ->
        [0] Só gin
       *[other] Bate com { $most }
    }{ $doubled ->
        [yes] , vale o dobro
       *[no] { "" }
    }
gin-take-it = Pegar
gin-pass-button = Passar
gin-discard-button = Descartar
gin-knock-button = Bater
gin-gin-button = Gin!

gin-take-or-pass = Pegue a carta aberta ou passe
gin-both-passed = Os dois passaram: compre do monte
gin-draw-or-take = Compre uma carta ou pegue o descarte
gin-last-turn = Última jogada.
gin-to-discard = Escolha uma carta para descartar
gin-can-knock =
    { $deadwood ->
        [0] Gin! Escolha o descarte
       *[other] Dá para bater com { $deadwood }: escolha o descarte
    }

gin-take = Pegar { CARD($card, form: "the") }
gin-pass = Recusar { CARD($card, form: "the") }
gin-discard = Descartar { CARD($card, form: "the") }
gin-knock = Bater, descartando { CARD($card, form: "the") }
gin-go-gin = Fazer gin, descartando { CARD($card, form: "the") }

gin-passes = { SEAT($seat) } recusou { CARD($card, form: "the") }.
gin-draws = { SEAT($seat) } comprou do monte.
gin-takes = { SEAT($seat) } pegou { CARD($card, form: "the") }.
gin-you-draw =
    { $action ->
        [take] Você pegou { CARD($card, form: "the") }.
       *[draw] Você comprou { CARD($card, form: "the") }.
    }
gin-you-meld =
    { $action ->
        [take] Você pegou { CARD($card, form: "the") }, formando uma { $meld }.
       *[draw] Você comprou { CARD($card, form: "the") }, formando uma { $meld }.
    }
gin-discards = { SEAT($seat) } descartou { CARD($card, form: "the") }.
gin-deadwood = Sobra: { $deadwood }.
gin-shows =
    { $count ->
        [0] { SEAT($seat) } não mostrou nenhuma combinação.
       *[other] { SEAT($seat) } mostrou { $melds }.
    }
gin-lays-off = { SEAT($seat) } encaixou { CARD($cards, form: "the") }.

gin-goes-gin = { SEAT($seat) } fez gin e marcou { $bonus }, mais { $against } da sobra.
gin-wins = { SEAT($seat) } bateu com { $deadwood } contra { $against } e marcou { $points }.
gin-knocks = { SEAT($seat) } bateu com { $deadwood }.
gin-undercuts = { SEAT($seat) } deu o contragolpe com { $deadwood } e marcou { $points }.
gin-doubled = A carta aberta de espadas dobra isso para { $points }.
gin-drawn-hand = Restam duas cartas no monte, então a mão termina empatada.

gin-not-a-move = { $move } não é uma jogada: escreva draw, take, pass, 7h ou knock-7h
gin-drawn-already = Você já comprou: agora descarte
gin-straight-back = Você não pode devolver a carta que acabou de pegar
gin-too-much =
    { $most ->
        [0] Assim a sobra fica em { $deadwood }: só um gin encerra esta mão
       *[other] Assim a sobra fica em { $deadwood }: para bater, é preciso ter { $most } ou menos
    }
gin-pick-discard-first = Primeiro escolha a carta a descartar
gin-pick-a-card = Ponha uma carta da sua mão no descarte

gin-must-draw = Isso é tudo o que você pode fazer, já que vocês dois passaram.
gin-leaves =
    { $melds ->
        [yes] Isso dispensa { CARD($card, form: "the") }, que formaria uma combinação, mas renderia muito pouco.
       *[no] Isso dispensa { CARD($card, form: "the") }, que não forma combinação com as suas cartas.
    }
gin-makes-meld =
    { $ending ->
       *[none] Isso forma uma { $meld }.
        [knock] Isso forma uma { $meld } e permite bater.
        [gin] Isso forma uma { $meld } e permite fazer gin.
    }
gin-allows =
    { $ending ->
       *[knock] Isso permite bater.
        [gin] Isso permite fazer gin.
    }
gin-cuts-deadwood =
    { $outs ->
        [0] Isso reduz sua sobra para { $deadwood } quando { CARD($card, form: "the") } sair.
        [one] Isso reduz sua sobra para { $deadwood } quando { CARD($card, form: "the") } sair, e { $outs } carta não vista combinaria com a nova.
       *[other] Isso reduz sua sobra para { $deadwood } quando { CARD($card, form: "the") } sair, e { $outs } cartas não vistas combinariam com a nova.
    }
gin-takes-chances =
    { $outs ->
        [0] Isso vale mais que uma carta desconhecida.
        [one] Isso dá a você uma carta que formaria combinação com { $outs } carta não vista.
       *[other] Isso dá a você uma carta que formaria combinação com qualquer uma de { $outs } cartas não vistas.
    }

gin-ends-hand = Isso encerra a mão enquanto sua sobra é de apenas { $deadwood }.
gin-earns-bonus = Isso rende { $bonus } e toda a sobra de Norte, sem risco de contragolpe.
gin-leaves-least = Isso deixa a sobra em { $deadwood }, a menor possível.
gin-keeps =
    { $outs ->
        [0] Isso guarda { CARD($card, form: "the") }.
        [one] Isso guarda { CARD($card, form: "the") }, que formaria combinação com { $outs } carta não vista.
       *[other] Isso guarda { CARD($card, form: "the") }, que formaria combinação com qualquer uma de { $outs } cartas não vistas.
    }
gin-is-safer = Isso é mais seguro que descartar { CARD($card, form: "the") }, que Norte tem mais chance de querer.
gin-keeps-chances = Isso deixa a sobra em { $deadwood }, com boas chances nas próximas compras.
gin-is-dead = Isso é seguro: Norte não tem como ter duas cartas que combinem com esta.
gin-waits-for-gin =
    { $outs ->
        [0] Assim você segue em busca do gin.
        [one] Assim você segue em busca do gin, que viria com { $outs } carta não vista.
       *[other] Assim você segue em busca do gin, que viria com qualquer uma de { $outs } cartas não vistas.
    }
gin-waits = Assim você segue no jogo com sobra de { $deadwood }: bater agora pode render pouco ou levar um contragolpe.

gin-odds =
    { $event ->
       *[hand] Chance de vencer a mão
        [gin] Chance de fazer gin
        [undercut] Chance de dar um contragolpe em Norte
        [their-undercut] Chance de levar um contragolpe
        [fed] Chance de Norte pegar seu descarte
        [their-gin] Chance de Norte fazer gin
    }: { $yours }% com a sua jogada e { $better }% com a melhor.
