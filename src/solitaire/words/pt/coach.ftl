no-daily-deal = Nenhuma partida comprovadamente vencível foi encontrada para { $day }
hint-though-lost =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }, mas a partida já não pode ser vencida.
        [shuffle] { UNSTOPPED($reason) }, mas a partida já não pode ser vencida sem embaralhar.
    }
hint-though-unsure =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }, mas o solucionador não sabe dizer se ainda dá para vencer.
        [shuffle] { UNSTOPPED($reason) }, mas o solucionador não sabe dizer se ainda dá para vencer sem embaralhar.
    }

review-lost-by =
    { $rescue ->
       *[none] A jogada { $number } custou a partida: “{ $move }”.
        [shuffle] Depois da jogada { $number }, só dava para vencer embaralhando: “{ $move }”.
    }
review-instead =
    { $wins ->
       *[yes]
            { $draws ->
               *[no] “{ $move }” teria mantido a vitória.
                [yes] Continuar comprando e depois jogar “{ $move }” teria mantido a vitória.
            }
        [no]
            { $draws ->
               *[no] “{ $move }” era melhor.
                [yes] Era melhor continuar comprando e depois jogar “{ $move }”.
            }
    }
review-draw-instead = Isso podia esperar. Era melhor comprar e ver mais do monte antes.
review-habit = { $title }. { $tip }
review-won =
    { $moves ->
        [one] Você venceu em { $moves } jogada, sem nunca deixar a vitória escapar.
       *[other] Você venceu em { $moves } jogadas, sem nunca deixar a vitória escapar.
    }
review-won-anyway =
    { $moves ->
        [one] Você venceu em { $moves } jogada.
       *[other] Você venceu em { $moves } jogadas.
    }
review-taken-back =
    { $won ->
       *[yes] Você venceu, depois de desfazer uma jogada perdedora.
        [no] Você desfez uma jogada perdedora, e agora dá para vencer de novo.
    }
review-still-winnable = Nenhuma jogada pôs a partida a perder: ainda dá para vencer.
review-never-winnable = Esta partida não tinha solução, não importa o que você jogasse.
review-unknown = O solucionador não sabe dizer se esta partida podia ser vencida.
review-lost-before = Na jogada { $lost }, a partida já estava perdida. O solucionador não sabe dizer mais.
review-winnable-after =
    { $winnable ->
        [0] No início, dava para vencer.
       *[other] Depois da jogada { $winnable }, dava para vencer.
    } O solucionador não sabe dizer mais.
review-between =
    { $winnable ->
        [0] No início, dava para vencer, e na jogada { $lost } a partida já estava perdida.
       *[other] Depois da jogada { $winnable }, dava para vencer, e na jogada { $lost } a partida já estava perdida.
    } O solucionador não sabe dizer mais.
review-seen-all =
    { $piece ->
       *[card] Foi um erro, não azar: você tinha visto todas as cartas.
        [tile] Foi um erro, não azar: você tinha visto todas as peças.
        [peg] Foi um erro, não azar: você tinha visto todos os pinos.
    }
review-could-see =
    { $piece ->
       *[card] Foi um erro, a julgar pelas cartas que você podia ver.
        [tile] Foi um erro, a julgar pelas peças que você podia ver.
    } { $odds }
review-odds = Você ficou com { $yours }% de chance, quando poderia ter { $better }%.
review-bad-luck =
    { $piece ->
       *[card] Digamos que foi azar: pelas cartas que você podia ver, a jogada vencedora não era claramente melhor.
        [tile] Digamos que foi azar: pelas peças que você podia ver, a jogada vencedora não era claramente melhor.
    }

moment-slip =
    { $undone ->
        [yes] Jogada { $number }, desfeita
       *[no] Jogada { $number }
    }: { $kind ->
        [unlucky] o azar custou a partida
       *[mistake]
            { $lost ->
                [yes] um erro que custou a partida
               *[no] um erro
            }
    }
moment-find = Jogada { $number }: sua melhor jogada
moment-beat = Isso deu a você { $yours }% de chance, enquanto uma jogada tentadora dava { $other }%.
moment-kept-win =
    { $losers ->
        [1] Isso manteve a vitória, que uma jogada tentadora teria desperdiçado.
       *[other] Isso manteve a vitória, que { $losers } das { $moves } jogadas teriam desperdiçado.
    }
moment-would-leave = Ela teria deixado { $chance }% de chance.
moment-would-lose = Ela teria custado a partida.
moment-luck =
    { $good ->
       *[yes] Jogada { $number }: sorte
        [no] Jogada { $number }: azar
    }
moment-swing = Sua chance passou de { $before }% para { $after }%.

level-offer =
    { $level ->
        [casual] Enfrente adversários casuais
       *[strong] Enfrente adversários fortes
        [expert] Enfrente mestres
    }
level-why = Você venceu { $won } das últimas { $matches }.

trend-too-few = Depois de { $games } partidas, você verá aqui se está melhorando.
trend-wins =
    { $way ->
        [up] Você está melhorando: venceu { $now }% das últimas { $games } partidas, contra { $before }% antes.
        [down] Uma queda: você venceu { $now }% das últimas { $games } partidas, contra { $before }% antes.
        [faster] Você está melhorando: suas vitórias estão mais rápidas. Você venceu { $now }% das últimas { $games } partidas, contra { $before }% antes.
       *[steady] Estável, descontada a sorte: você venceu { $now }% das últimas { $games } partidas, contra { $before }% antes.
    }
trend-score =
    { $way ->
        [up] Você está melhorando
        [down] Uma queda
       *[steady] Estável, descontada a sorte
    }: sua série média foi de { NUMBER($now, minimumFractionDigits: 1, maximumFractionDigits: 1) } nas últimas { $games } partidas, contra { NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) } antes.
