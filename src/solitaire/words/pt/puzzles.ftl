puzzle-about =
    { $kind ->
       *[easy] Enigma fácil
        [medium] Enigma médio
        [hard] Enigma difícil
        [again] Mais uma vez
        [own] Da sua partida
    }
puzzle-task =
    { $own ->
       *[no] A jogada óbvia perde. Encontre um caminho que ainda permita vencer.
        [yes] Você errou aqui. Encontre um caminho melhor.
    }
puzzle-onward = Muito bem. Continue.
puzzle-loses = Assim você perde. { $harm }
puzzle-worse = Há um caminho melhor. { $harm }
puzzle-lower-chance = Isso deixa { $yours }% de chance de vencer, quando dava para ter { $other }%.
puzzle-unlucky = Boa tentativa, mas as cartas ocultas não ajudam. Procure outro caminho.
puzzle-undecided = O solucionador não sabe dizer se isso vence. Procure outro caminho.
puzzle-moral =
    { $solved ->
       *[yes] Resolvido!
        [no] Essa é a resposta.
    } { $own ->
       *[no] A armadilha era “{ $move }”.
        [yes] Você tinha jogado “{ $move }”.
    } { $harm }

puzzle-stock =
    { $count ->
        [0] Você não conhece nenhuma carta do monte.
       *[other] O descarte e o monte, na ordem de uma passada: { JOIN($cards, with: "; ") }.
    }
puzzle-stock-card =
    { $comes ->
       *[yes] { CARD($card) }
        [no] { CARD($card) }, fora de alcance
    }

idea-last-cell = Dar a última célula à carta errada
idea-column-not-regained = Não recuperar uma coluna vazia
idea-stock-order = Tirar uma carta e estragar a ordem do monte
idea-wrong-place = Escolher o errado entre dois lugares que servem
idea-covered-card = Cobrir uma carta que precisava sair antes
