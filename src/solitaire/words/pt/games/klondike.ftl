klondike = Klondike

klondike-recycles = Reciclagens
    .choice =
        { $value ->
            [none] Sem limite
           *[other] { $value }
        }
klondike-rules =
    { $scoring ->
        [vegas] Vegas, comprar { $draw }
       *[other] Comprar { $draw }
    }{ $recycles ->
        [usual] { "" }
        [none] , reciclagens ilimitadas
        [0] , uma passada
        [one] , { $recycles } reciclagem
       *[other] , { $recycles } reciclagens
    }{ $scoring ->
        [none] , sem pontuação
       *[other] { "" }
    }
klondike-draw-1 = Comprar 1
    .line = Uma carta por vez, quantas vezes quiser
klondike-three-recycles = Comprar 1, três reciclagens
    .line = Quatro passadas pelo monte
klondike-draw-3 = Comprar 3
    .line = Três cartas por vez, quantas vezes quiser
klondike-vegas-1 = Vegas, comprar 1
    .line = Pague $52, ganhe $5 por carta. Uma passada
klondike-vegas-3 = Vegas, comprar 3
    .line = Pague $52, ganhe $5 por carta. Três passadas

klondike-frees = Isso libera uma coluna.
klondike-frees-for =
    { $king ->
        [none] Isso libera uma coluna para um rei.
       *[other] Isso libera uma coluna para { CARD($king, form: "the") }.
    }
klondike-towards-turn = Esse é um passo para virar uma carta oculta.
klondike-towards-waste = Esse é um passo para jogar uma carta do descarte.
klondike-more-home = Isso leva mais cartas para as bases.
klondike-shifts-stock = Isso joga uma carta do descarte, o que muda o que sai na próxima passada.
klondike-brings-back = Isso traz de volta { CARD($card, form: "the") }, que vai receber { CARD($other, form: "the") }.
klondike-keeps = Isso mantém em jogo { CARD($card, form: "the") }, que vai receber { CARD($other, form: "the") }.
klondike-uncovers-to-play = Isso descobre { CARD($card, form: "the") }, que será jogad{ CARD($card, form: "ending") }.

klondike-early-home = Mandar uma carta média para a base cedo demais
    .tip = Uma carta pode voltar da base para receber outra menor.
klondike-wrong-king = Pôr o rei errado na coluna vazia
    .tip = Espere o rei que vira uma carta, ou que combina com as damas à vista.
klondike-wasted-recycle = Desperdiçar uma reciclagem
    .tip = Com passadas limitadas, faça todas as jogadas que puder antes de avançar no monte.
klondike-overlooked-waste = Deixar passar uma carta do descarte
    .tip = Olhe o descarte antes de comprar: a carta dele pode não voltar.
klondike-shallow-pile = Virar carta em uma pilha pequena, havendo uma maior
    .tip = Quando der para virar duas cartas, comece pela pilha que esconde mais.
klondike-needless-card = Jogar uma carta do descarte sem ganhar nada
    .tip = Deixe a carta no descarte até que ela ajude: ela pode tomar o lugar de que outra precisa.
klondike-idle-run = Mover uma sequência à toa, podendo virar uma carta
    .tip = Vire primeiro a carta oculta, antes que o lugar seja ocupado.
