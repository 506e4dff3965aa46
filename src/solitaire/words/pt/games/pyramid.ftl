pyramid = Pirâmide
    .line = Pares que somam 13, com duas reciclagens
pyramid-rules = Duas reciclagens

pyramid-discard = pilha de cartas removidas
pyramid-discard-place = Reis e pares vêm para cá depois de removidos
pyramid-removed-already = { CAP(CARD($card, form: "the")) } já foi removid{ CARD($card, form: "ending") }
pyramid-only-tops = Só dá para jogar as cartas do topo do monte e do descarte
pyramid-choose-partner = Escolha um par para { CARD($card, form: "the") }
pyramid-needs =
    { $rank ->
        [0] Um rei sai sozinho
       *[other] { CAP(CARD($card, form: "the")) } precisa de { RANK($rank, form: "a") } para somar 13
    }
pyramid-remove = Remover { CARD($cards, form: "the") }
pyramid-removed = Removeu { CARD($cards, form: "the") }.
pyramid-waste-shows =
    { $card ->
        [none] O descarte está vazio.
       *[other] O descarte mostra { CARD($card, form: "the") }.
    }
pyramid-stuck = Nenhuma carta do monte ou do descarte faz par com uma carta livre da pirâmide.
pyramid-stuck-buried = A carta de que você precisa está enterrada no descarte, e não restam reciclagens.

pyramid-clears = Isso termina de desmontar a pirâmide.
pyramid-helps-uncover = Isso deixa só uma carta sobre { CARD($card, form: "the") }.
pyramid-king-is-safe = Isso é seguro, pois nenhuma carta precisa de um rei.
pyramid-thins = Isso enxuga o monte e o descarte.
pyramid-leads-to-pair = Isso leva a um par.
pyramid-leads-to-buried = Isso leva a uma carta enterrada no descarte.
pyramid-digs-out = Isso desenterra { CARD($card, form: "the") }, de que { CARD($partner, form: "the") } vai precisar.
pyramid-brings-up =
    { $what ->
       *[cards]
            { $waiting ->
                [none] Isso traz { CARD($cards, form: "the") }
               *[other] Isso traz { CARD($cards, form: "the") } para { CARD($waiting, form: "the") }
            }
        [unseen]
            { $waiting ->
                [none] Isso traz uma carta para remover
               *[other] Isso traz um par para { CARD($waiting, form: "the") }
            }
    }{ $draws ->
        [none] { "" }
        [one] { " " }em { $draws } compra
       *[other] { " " }em { $draws } compras
    }{ $recycled ->
        [yes] , reciclando o descarte.
       *[no] { "." }
    }
pyramid-leave = Não tire { CARD($cards, form: "the") }: { CARD($stranded, form: "the") } ficaria sem par.
pyramid-keep = Guarde { CARD($card, form: "the") }: { CARD($card, form: "pronoun") } vai sair com { CARD($partner, form: "the") }.

pyramid-needless-pair = Juntar monte e descarte quando a pirâmide precisava de uma das cartas
    .tip = Só a pirâmide precisa sair, então guarde as cartas de que ela ainda precisa.
pyramid-spent-spare = Gastar uma carta de fora quando o par estava na pirâmide
    .tip = Junte duas cartas da pirâmide antes de usar uma do monte ou do descarte.
pyramid-wrong-twin = Escolher a errada entre duas cartas de mesmo valor
    .tip = Tire a que cobre mais cartas do próprio valor e do valor do seu par.
pyramid-stranded-card = Tomar o par de uma carta enterrada
    .tip = Conte os pares que restam: uma carta não pode usar outra que esteja por cima ou por baixo dela.
pyramid-overlooked-pair = Deixar passar um par
    .tip = Olhe o monte e o descarte antes de comprar: essas cartas podem não voltar.
