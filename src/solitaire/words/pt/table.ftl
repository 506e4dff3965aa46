dealt =
    { $how ->
        [none] { "" }
        [daily] Do dia
        [winnable] Vencível
        [easy] Fácil
        [medium] Média
        [hard] Difícil
       *[other] { CAP($how) }
    }
ending-won = Vitória!
ending-stuck = Não resta nenhuma jogada útil.
ending-or-shuffle = Você está sem saída, mas pode desfazer ou embaralhar.
ending-lost = Fim de jogo.
goal =
    { $kind ->
        [passes]
            { $most ->
                [1] Vença em uma passada pelo monte
               *[other] Vença em { $most } passadas pelo monte
            }
       *[moves] Vença em até { $most } jogadas
    }
    .brief =
        { $kind ->
            [passes]
                { $most ->
                    [one] { $most } passada
                   *[other] { $most } passadas
                }
           *[moves] { $most } jogadas
        }
goal-missed = Assim você não cumpre a meta. Desfaça ou reinicie para alcançá-la.

said-new-game = Novo jogo.
said-daily = Partida do dia.
said-link = Link aberto.
said-restarted = Partida reiniciada.
said-at-start = A partida já está no início.
said-earlier-game = De volta à sua partida anterior.
said-completed = O resto foi jogado para você.
said-undid = Jogada desfeita: { $move }.
said-redid = Jogada refeita: { SENTENCES($all) }
said-back-to =
    { $move ->
        [0] De volta ao início.
       *[other] De volta à jogada { $move }.
    }
replay-start = O início.

already-won = A partida já foi vencida
no-game = Não há partida na mesa
no-finish = Essas jogadas não terminam a partida
no-hint = Nenhuma jogada útil à vista.
no-restart = Não dá para reiniciar em { $game }: você já viu as cartas
no-solver = { $game } não tem solucionador, então não dá para resolver nem analisar
no-undo = Não dá para desfazer em { $game }
none-goes-home = Nenhuma carta pode ir para a base
not-your-turn = Ainda não é a sua vez
nothing-to-undo = Não há nada para desfazer
nothing-to-redo = Não há nada para refazer
too-many-moves = Não é possível salvar uma partida com mais de { $most } jogadas
