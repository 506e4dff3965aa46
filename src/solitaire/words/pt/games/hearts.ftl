hearts = Copas

hearts-rules =
    { $level ->
        [casual] Casual
       *[strong] Forte
        [expert] Mestre
    }{ $goal ->
        [100] { "" }
       *[other] , até { $goal }
    }{ $jack ->
        [yes] , valete de ouros
       *[other] { "" }
    }{ $queen ->
        [yes] , dama quebra copas
       *[other] { "" }
    }
hearts-rule-jack = Valete de ouros
    .choice =
        { $value ->
           *[no] Comum
            [yes] Vale −10
        }
hearts-rule-queen = O que quebra copas
    .choice =
        { $value ->
           *[no] Só copas
            [yes] A dama também
        }

hearts-passed-to = carta passada para { SEAT($seat, form: "whom") }
hearts-played-by =
    { $led ->
        [yes] { SEAT($seat, form: "whom") } abriu
       *[no] { SEAT($seat, form: "whom") } jogou
    }
hearts-taken-by =
    { $last ->
        [yes] última vaza, que { SEAT($seat, form: "whom") } levou
       *[no] { SEAT($seat, form: "whom") } levou
    }
hearts-winning-card = leva a vaza
hearts-seat-points =
    { $how ->
        [over] levou { $points }
        [gain] { $points }
       *[loss] +{ $points }
    }
hearts-button =
    { $way ->
       *[left] Passar à esquerda
        [across] Passar à frente
        [right] Passar à direita
    }
hearts-arrow =
    { $way ->
       *[left] ←
        [across] ↑
        [right] →
    }
hearts-choose-for = Escolha três cartas para { SEAT($seat) }
hearts-last-trick-sign = Última vaza
hearts-recalled =
    { $took ->
        [yes] { SEAT($seat) } levou
       *[no] { SEAT($seat) }
    }
hearts-suit-sign = Copas
hearts-suit-state =
    { $broken ->
        [yes] quebradas
       *[no] intactas
    }

hearts-to-pass =
    { $way ->
       *[left] Passe três cartas à esquerda, para { SEAT($seat) }
        [across] Passe três cartas à frente, para { SEAT($seat) }
        [right] Passe três cartas à direita, para { SEAT($seat) }
    }
hearts-to-lead =
    { $first ->
        [yes] Abra com o dois de paus
       *[no] Você abre
    }
hearts-to-follow = Jogue { SUIT($suit) }
hearts-to-discard =
    { $first ->
        [yes] Sem { SUIT($suit) }: descarte uma carta
       *[no] Sem { SUIT($suit) }: jogue qualquer carta
    }
hearts-passed-you = { SEAT($seat) } passou as cartas marcadas.
hearts-hold-hand = Nesta mão não há passe.

hearts-pass = Passar { CARD($cards, form: "the") }
hearts-you-pass = Você passou { CARD($cards, form: "the") } para { SEAT($to) }.
hearts-passes = { SEAT($seat) } passou três cartas para { SEAT($to, form: "whom") }.
hearts-you-receive = Você recebeu { CARD($cards, form: "the") }.
hearts-leads = { SEAT($seat) } abriu com { CARD($card, form: "the") }.
hearts-now-broken = As copas foram quebradas.
hearts-takes =
    { $points ->
        [0] { SEAT($seat) } levou a vaza.
        [one] { SEAT($seat) } levou a vaza, com { $points } ponto.
       *[other] { SEAT($seat) } levou a vaza, com { $points } pontos.
    }
hearts-moon = { SEAT($seat) } acertou a lua! Os outros levam { $points } cada um.
hearts-jack-taken = O valete de ouros ficou com { SEAT($seat, form: "whom") }.
hearts-points-taken = Pontos levados: { $shares }.

hearts-seat-card =
    { $spoken ->
        [yes] { SEAT($seat) }, { CARD($card) }.
       *[no] { SEAT($seat) } { $card }
    }
hearts-trick = Esta vaza: { SENTENCES($plays) }
hearts-last-trick = Última vaza: { SENTENCES($plays) }
hearts-no-lead = Ninguém abriu a vaza
hearts-no-trick-yet = Ninguém levou uma vaza ainda

hearts-follow = É preciso seguir o naipe: jogue { SUIT($suit) }
hearts-no-points = Não vale jogar pontos na primeira vaza
hearts-not-broken = As copas ainda não foram quebradas: abra com outro naipe
hearts-two-must-lead = É preciso abrir com o dois de paus
hearts-pass-three = Escolha três cartas para passar
hearts-no-passing-now = Agora não há passe: jogue uma carta
hearts-pick-three = Escolha três cartas e toque em Passar
hearts-pick-a-card = Jogue uma carta da sua mão
hearts-not-a-move =
    { $passing ->
        [yes] { $move } não é uma jogada: escreva três cartas, como 2c+3d+Qs
       *[no] { $move } não é uma jogada: escreva uma carta, como Qs
    }

hearts-passes-for-moon = Isso mantém uma mão que pode acertar a lua.
hearts-passes-queen =
    { $voids ->
        [0] Isso livra você da dama de espadas.
       *[other] Isso livra você da dama de espadas e deixa sua mão sem { JOIN(SUIT($suits), with: " nem ") }.
    }
hearts-passes-high-spade =
    { $voids ->
        [0] Isso livra você de uma carta de espadas que poderia levar a dama.
       *[other] Isso livra você de uma carta de espadas que poderia levar a dama e deixa sua mão sem { JOIN(SUIT($suits), with: " nem ") }.
    }
hearts-passes-suit =
    { $guards ->
        [0] Isso deixa sua mão sem { JOIN(SUIT($suits), with: " nem ") }.
        [one] Isso deixa sua mão sem { JOIN(SUIT($suits), with: " nem ") } e mantém a dama protegida por mais { $guards } carta de espadas.
       *[other] Isso deixa sua mão sem { JOIN(SUIT($suits), with: " nem ") } e mantém a dama protegida por mais { $guards } cartas de espadas.
    }
hearts-passes-safest =
    { $guards ->
        [0] Isso deixa a mão que parece ter menos risco de levar pontos.
        [one] Isso deixa a mão que parece ter menos risco de levar pontos e mantém a dama protegida por mais { $guards } carta de espadas.
       *[other] Isso deixa a mão que parece ter menos risco de levar pontos e mantém a dama protegida por mais { $guards } cartas de espadas.
    }

hearts-only-card = Essa é a única carta que você pode jogar.
hearts-all-taken = Essa é tão boa quanto qualquer outra, pois todos os pontos já saíram.
hearts-shoots = Assim você tenta acertar a lua: ninguém mais tem pontos, e sua mão pode levar todos.
hearts-stops-moon = Assim você tenta levar um ponto, pois { SEAT($seat) } tem todos até agora e pode acertar a lua.
hearts-guards-moon = Assim você se protege da lua, pois { SEAT($seat) } tem todos os pontos até agora.
hearts-takes-jack = Isso ganha o valete de ouros.
hearts-waits-for-jack = Isso guarda { CARD($card, form: "the") } para ganhar o valete.

hearts-drives-out-queen = Isso ajuda a forçar a saída da dama de espadas, sem risco de levá-la.
hearts-leads-lowest = Essa não tem como levar a vaza: todas as cartas de { SUIT($suit) } que ainda não saíram são mais altas.
hearts-leads-last = Isso deixa você sem { SUIT($suit) }, para poder descartar quando abrirem com esse naipe.
hearts-leads-low = Essa é tão baixa que alguém provavelmente terá de cobri-la.
hearts-leads-early = Isso gasta uma carta de { SUIT($suit) } enquanto é provável que todos sigam o naipe.
hearts-leads-cheapest = Essa é a abertura que parece custar menos, agora e depois.

hearts-throws-queen = Isso dá a dama de espadas a outro jogador.
hearts-throws-high-spade = Isso descarta uma carta de espadas que poderia levar a dama.
hearts-throws-point = Isso dá um ponto a outro jogador.
hearts-throws-last = Isso descarta sua última carta de { SUIT($suit) }.
hearts-throws-winner = Isso descarta uma carta que poderia levar uma vaza depois.
hearts-throws-spare = Isso descarta uma carta que não vai fazer falta.

hearts-drops-queen = Isso solta a dama sob uma carta de espadas mais alta.
hearts-ducks =
    { $highest ->
        [yes] Essa é a sua carta mais alta que não tem como levar a vaza.
       *[no] Essa não tem como levar a vaza.
    }
hearts-high-on-clean-trick = Isso gasta uma carta mais alta em uma vaza sem pontos.
hearts-high-on-first-trick = Isso gasta uma carta mais alta na primeira vaza, em que não vale jogar pontos.
hearts-must-take = Essa é a carta a gastar, já que você vai levar a vaza de qualquer jeito.
hearts-may-be-beaten = Essa é a sua mais baixa, então tem a maior chance de ser coberta.
hearts-under-queen = Essa fica abaixo da dama de espadas.
hearts-pays-now =
    { $certain ->
        [yes] Assim você leva esta vaza, para se livrar de uma carta que poderia custar mais depois.
       *[no] Assim você arrisca levar esta vaza, para se livrar de uma carta que poderia custar mais depois.
    }
hearts-high-now = Isso gasta agora uma carta que poderia levar pontos depois.

hearts-odds =
    { $event ->
       *[trick] Chance de levar esta vaza
        [queen] Chance de levar a dama
        [jack] Chance de ganhar o valete
        [moon] Chance de acertar a lua
        [their-moon] Chance de outro jogador acertar a lua
        [clean] Chance de não levar pontos
    }: { $yours }% com a sua jogada e { $better }% com a melhor.
