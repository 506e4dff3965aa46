compare-same = Essa é a jogada da dica.
compare-comes-anyway = Essa é tão boa quanto: as dicas logo a fariam de qualquer jeito.
compare-wins-too = Essa é tão boa quanto: ainda dá para vencer.
compare-alike = Pelo que você pode ver, nenhuma das duas é claramente melhor.
compare-slower =
    { $moves ->
        [one] Essa ainda vence, mas a dica chega à mesma posição { $moves } jogada antes.
       *[other] Essa ainda vence, mas a dica chega à mesma posição { $moves } jogadas antes.
    }
compare-safer =
    { $hint ->
       *[yes] Essa ainda pode vencer, mas, pelo que você pode ver, a dica é mais segura: vence { $other }% das vezes, contra { $yours }%.
        [no] Essa também vence e, pelo que você pode ver, é mais segura: vence { $yours }% das vezes, contra { $other }%.
    }
compare-worse = Pelo que você pode ver, essa é pior: vence { $yours }% das vezes, contra { $other }% da dica.
compare-better = Pelo que você pode ver, essa é melhor: vence { $yours }% das vezes, contra { $other }% da dica.
compare-only-it-is-proved = Essa vence. O solucionador não soube dizer o mesmo da dica.
compare-loses =
    { $rescue ->
       *[none]
            { $sure ->
               *[yes] Essa perde a partida.
                [no] Depois dessa, a partida está perdida. Talvez já estivesse.
            }
        [shuffle] Depois dessa, não dá para vencer sem embaralhar.
    }
compare-already-lost =
    { $rescue ->
       *[none] Nenhuma das duas vence: a partida já está perdida.
        [shuffle] Nenhuma das duas vence sem embaralhar.
    }
compare-unsure =
    { $wins ->
       *[yes] Não há certeza. A dica vence, mas o solucionador não sabe dizer se essa também.
        [no] Não há certeza. O solucionador não sabe dizer se alguma das duas vence.
    }

compare-no-move =
    { $piece ->
       *[card] Esta carta não tem jogada. { $why }.
        [tile] { $why }.
        [peg] { $why }.
    }
needs-a-card =
    { $build ->
       *[colours]
            { $red ->
                [yes] Ela precisa ir sobre { RANK($rank, form: "red") }
               *[no] Ela precisa ir sobre { RANK($rank, form: "black") }
            }
        [suit] Ela precisa ir sobre { CARD($card, form: "the") }
        [any] Ela precisa ir sobre { RANK($rank, form: "a") }
    }
needs-a-gap =
    { $fills ->
       *[yes] Ela precisa de uma coluna vazia
        [no] Um rei só pode ir para a base
    }

compare-nothing =
    { $piece ->
       *[card] Faça uma jogada ou pegue uma carta, e depois pergunte
        [tile] Faça uma jogada ou pegue uma peça, e depois pergunte
        [peg] Faça uma jogada ou pegue um pino, e depois pergunte
    }
compare-was-stuck = Nenhuma jogada ajudava ali, então não há dica para comparar
