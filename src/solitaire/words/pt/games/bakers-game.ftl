bakers-game = Baker's Game
bakers-game-rules =
    { $gaps ->
       *[any] Qualquer carta nas vagas
        [kings] Só reis nas vagas
    }
    .line =
        { $gaps ->
           *[any] Como o FreeCell, mas empilhando por naipe
            [kings] Só um rei pode ocupar uma coluna vazia
        }
