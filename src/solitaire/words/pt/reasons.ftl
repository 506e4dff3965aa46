is-safe = Isso é seguro, pois nenhuma carta precisa ir sobre esta.
turns-a-card = Isso vira uma carta oculta.
gets-a-card-home = Isso leva mais uma carta para a base.
clears-a-card = Isso tira uma carta da mesa.
finishes-a-run = Isso completa uma sequência do rei ao ás.
plays-the-waste = Isso põe em jogo uma carta do descarte.
plays-the-reserve = Isso põe em jogo uma carta da reserva.
frees-a-cell = Isso libera uma célula.
empties-a-column = Isso esvazia uma coluna.
empties-for = Isso esvazia uma coluna para { CARD($card, form: "the") }.
helps-to-empty = Isso ajuda a esvaziar uma coluna.
uncovers = Isso descobre { CARD($card, form: "the") }.
digs-for = Isso ajuda a desenterrar { CARD($card, form: "the") }.
uncovers-a-place =
    { $digs ->
       *[no] Isso descobre { CARD($card, form: "the") }, que vai receber { CARD($other, form: "the") }.
        [yes] Isso ajuda a desenterrar { CARD($card, form: "the") }, que vai receber { CARD($other, form: "the") }.
    }
uncovers-for-home =
    { $digs ->
       *[no] Isso descobre { CARD($card, form: "the") }, que irá para a base.
        [yes] Isso ajuda a desenterrar { CARD($card, form: "the") }, que irá para a base.
    }
uncovers-to-build =
    { $digs ->
       *[no] Isso descobre { CARD($card, form: "the") }, que irá sobre { CARD($onto, form: "the") }.
        [yes] Isso ajuda a desenterrar { CARD($card, form: "the") }, que irá sobre { CARD($onto, form: "the") }.
    }
makes-a-place =
    { $cell ->
       *[no] Isso abre lugar para { CARD($card, form: "the") }.
        [yes] Isso libera uma célula e abre lugar para { CARD($card, form: "the") }.
    }
lets-follow =
    { $cell ->
       *[no] Isso deixa { CARD($card, form: "the") } ir para a base em seguida.
        [yes] Isso libera uma célula e deixa { CARD($card, form: "the") } ir para a base em seguida.
    }
towards-a-run = Isso ajuda a completar uma sequência em { $moves } jogadas.
towards-a-turn = Isso ajuda a virar uma carta da coluna { $column } em { $moves } jogadas.
towards-a-gap = Isso ajuda a esvaziar a coluna { $column } em { $moves } jogadas.
towards-home = Isso ajuda a levar { CARD($card, form: "the") } para a base em { $moves } jogadas.
prepares = Isso prepara jogadas futuras.
first-step = Esse é o primeiro passo para descobrir outra carta.
all-that-is-left = Isso é tudo o que resta tentar.
leads-to-a-play = Isso leva a uma carta que pode ser jogada.
shows-a-card = Isso mostra uma carta que você não viu.
shows-more = Isso mostra mais do monte, o que vale a pena ver antes de escolher.
brings-up =
    { $card ->
        [none] Isso traz uma carta para jogar
       *[other] Isso traz { CARD($card, form: "the") }
    }{ $draws ->
        [none] { "" }
        [one] { " " }em { $draws } compra
       *[other] { " " }em { $draws } compras
    }{ $recycled ->
        [yes] , reciclando o descarte.
       *[no] { "." }
    }
keep-to-build = Segure { CARD($card, form: "the") }: { CARD($card, form: "pronoun") } vai receber { CARD($other, form: "the") }.

deals-cards =
    { $left ->
        [1] Isso põe em jogo as últimas cartas.
       *[other] Isso põe em jogo novas cartas.
    }
fills-for-deal = Isso preenche uma coluna vazia, o que é obrigatório antes de distribuir.
completes-a-run = Isso completa uma sequência de { SUIT($suit) }, do rei ao ás.
makes-a-run = Isso forma uma sequência de { $count } cartas de { SUIT($suit) }.
frees-for-column = Isso libera { CARD($card, form: "the") }, que irá para uma coluna vazia.
frees-for-card = Isso libera { CARD($card, form: "the") }, que irá sobre { CARD($onto, form: "the") }.
digs-for-hidden = Isso abre caminho até uma carta oculta da coluna { $column }.
helps-to-empty-column = Isso ajuda a esvaziar a coluna { $column }.
arranges-for-deal =
    { $moves ->
        [1] Isso arruma as colunas para a próxima distribuição.
       *[other] Essa é uma das { $moves } jogadas que arrumam as colunas para a próxima distribuição.
    }
first-step-to-a-run = Esse é o primeiro passo para descobrir uma carta ou completar uma sequência.
longer-run = Isso aumenta uma sequência do mesmo naipe.
must-deal = Isso traz novas cartas, já que nenhuma outra jogada ajuda.
allows-a-deal = Isso preenche uma coluna, o que permite distribuir.

habit-early-deal = Distribuir cedo demais
    .tip = A distribuição enterra todas as colunas, então antes vire o que puder e organize as sequências por naipe.
habit-column-given-away = Abrir mão de uma coluna vazia
    .tip = Use a coluna vazia para organizar as sequências, e só a ocupe de vez quando for preciso.
habit-broken-run = Quebrar uma sequência do mesmo naipe
    .tip = Mantenha a sequência unida, a menos que a carta descoberta valha mais.
habit-off-suit = Empilhar em outro naipe, podendo usar o mesmo
    .tip = Prefira empilhar no mesmo naipe: cartas de naipes misturados não se movem juntas.

habit-early-home = Mandar uma carta média para a base cedo demais
    .tip = Deixe a carta na mesa enquanto uma menor puder precisar ir sobre ela.
habit-wasted-column = Dar a coluna vazia à carta errada
    .tip = Antes de ocupar uma coluna, veja qual carta descobriria mais indo para lá.
habit-emptied-column = Esvaziar uma coluna para sempre
    .tip = Nada poderá ocupá-la de novo, então deixe lá a última carta, para receber outras.
habit-full-cells = Ocupar uma célula quando restavam poucas
    .tip = Antes de usar uma das duas últimas células, veja como vai esvaziá-la depois.
habit-buried-card = Enterrar mais fundo uma carta que podia ir para a base
    .tip = Desenterre as cartas de que as bases precisam antes de empilhar nas colunas delas.
habit-wrong-card = Escolher a errada entre duas cartas que servem
    .tip = Quando duas cartas servem, mova a que descobre mais.
habit-wrong-dig = Mexer na coluna errada
    .tip = Gaste os espaços livres na coluna em que uma carta que pode ir para a base está mais perto.
habit-hasty-draw = Comprar quando devia jogar uma carta
    .tip = Olhe a mesa toda antes de comprar: a chance pode não voltar.
habit-covered-columns = Distribuir cedo demais
    .tip = A distribuição cobre todas as colunas, então antes vire o que puder e mande para a base o que for seguro.

clears-the-table = Isso limpa a mesa.
starts-a-run = Isso começa uma sequência de { $count } cartas.
carries-on-the-run =
    { $count ->
        [0] Isso continua a sequência.
        [one] Isso continua a sequência, com mais { $count } carta a seguir.
       *[other] Isso continua a sequência, com mais { $count } cartas a seguir.
    }
uncovers-to-climb =
    { $moves ->
        [1] Isso descobre { CARD($card, form: "the") }, que sai em seguida.
       *[other] Isso descobre { CARD($card, form: "the") }, que sai em { $moves } jogadas.
    }
brings-up-a-place =
    { $draws ->
        [none] Isso traz uma carta para receber { CARD($card, form: "the") }.
       *[other] Isso traz, em { $draws } compras, uma carta para receber { CARD($card, form: "the") }.
    }
leads-to = Isso abre caminho para { CARD($card, form: "the") }.
keep-for-later = Deixe { CARD($card, form: "the") } para uma sequência futura.
habit-short-run = Fazer uma sequência curta, havendo uma mais longa
    .tip = Antes de jogar uma carta, siga cada caminho até o fim, para cima e para baixo.
habit-spent-link = Gastar uma carta que faria falta a outra sequência
    .tip = Conte as cartas de cada valor. Se um deles tem poucos vizinhos restantes, guarde-os para ele.
