book-build =
    { $build ->
        [colours] Nas colunas, empilhe em ordem decrescente, vermelha sobre preta e preta sobre vermelha.
        [suit] Nas colunas, empilhe em ordem decrescente, no mesmo naipe.
       *[any] Nas colunas, empilhe em ordem decrescente, em qualquer naipe.
    }
book-wraps = Um rei pode ir sobre um ás.
book-lift =
    { $lift ->
       *[card] As cartas se movem uma de cada vez.
        [run] Uma sequência se move em bloco, inteira ou em parte.
        [suit] As cartas só se movem juntas em ordem decrescente e no mesmo naipe.
        [group] Qualquer carta aberta pode se mover. Ela leva junto tudo o que está sobre ela, em ordem ou não.
    }
book-room =
    { $cells ->
        [yes] Para poupar toques, uma sequência vai de uma vez se houver espaço: uma carta, e mais uma por célula livre.
       *[no] Para poupar toques, uma sequência vai de uma vez se houver colunas vazias suficientes para movê-la carta por carta.
    }
book-room-doubles = Cada coluna vazia, fora a de destino, dobra esse número.
book-turns-up = Uma carta fechada vira quando você a descobre.
book-fill =
    { $fill ->
       *[any] Qualquer carta pode ocupar uma coluna vazia.
        [kings] Só um rei pode ocupar uma coluna vazia.
        [nothing] Uma coluna vazia continua vazia.
    }

book-cells = Cada célula guarda uma carta qualquer, até você movê-la para uma coluna ou para a base.
book-reserve = A carta do topo da reserva pode ser jogada, e ocupa sozinha uma coluna vazia.
book-reserve-gone = Quando a reserva acaba, qualquer carta pode ocupar uma coluna vazia.
book-deals = Toque no monte para distribuir uma carta para cada coluna, a partir da esquerda, enquanto houver cartas.
book-stock =
    { $draw ->
        [1] Toque no monte para comprar uma carta. Ela vai para o descarte, cuja carta do topo pode ser jogada.
       *[other] Toque no monte para comprar { $draw } cartas. Elas vão para o descarte, cuja carta do topo pode ser jogada.
    }
book-recycles =
    { $count ->
        [none] Você pode passar pelo monte quantas vezes quiser.
        [0] Você passa pelo monte uma única vez.
        [1] Você pode reciclar o descarte uma vez.
       *[other] Você pode reciclar o descarte { $count } vezes.
    }
book-foundations =
    { $wraps ->
        [yes] As bases são montadas por naipe, em ordem crescente, todas a partir do valor da primeira carta posta em uma base. Depois do rei vem o ás.
       *[no] As bases são montadas por naipe, em ordem crescente, do ás ao rei.
    }
book-take-back =
    { $allowed ->
        [yes] Uma carta pode voltar da base para uma coluna em que sirva.
       *[no] Uma carta que foi para a base fica lá.
    }
book-whole-suits = Uma sequência do rei ao ás no mesmo naipe sai da mesa automaticamente. Nenhuma carta sai sozinha.

book-top-cards = Só pode ser jogada uma carta sem nada por cima.
book-peaks =
    { $hides ->
        [yes] Uma carta vira, e pode ser jogada, quando saem as duas que a cobrem.
       *[no] Uma carta pode ser jogada quando saem as duas que a cobrem.
    }
book-climbing =
    { $hole ->
       *[no] Uma carta vai para o descarte se estiver um valor acima ou abaixo da que está lá, em qualquer naipe.
        [yes] Uma carta vai para o buraco se estiver um valor acima ou abaixo da que está lá, em qualquer naipe.
    }
book-corner =
    { $wraps ->
        [yes] Rei e ás são vizinhos.
       *[no] Sobre um rei só vai uma dama, e sobre um ás, só um dois.
    }
book-stock-climbing = Toque no monte a qualquer momento para pôr uma nova carta no descarte. Você passa pelo monte uma única vez.
book-tap = Toque em uma carta para jogá-la.

book-streaks = A primeira carta de uma sequência vale 1, a seguinte vale 2, e assim por diante. Comprar encerra a sequência. Cada pico removido soma 15, e o último, 30.
book-strokes = Quanto menos pontos, melhor: um por carta que sobrar nas colunas. Se você limpar todas, cada carta que sobrar no monte desconta um. O par é { $par }.
book-moves-and-runs = Você começa com 500 pontos. Cada jogada ou distribuição custa 1, e cada sequência completa rende 100.
book-casino = Uma partida custa $52, e cada carta na base rende $5. O dinheiro é de mentira.
