scorpion = Escorpião
scorpion-rules =
    { $gaps ->
       *[kings] Só reis nas vagas
        [any] Vespa
    }
    .line =
        { $gaps ->
           *[kings] Qualquer carta aberta se move, mas só sobre o próprio naipe
            [any] Qualquer carta pode ocupar uma coluna vazia
        }
