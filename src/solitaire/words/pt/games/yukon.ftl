yukon = Yukon
yukon-rules =
    { $gaps ->
       *[kings] Só reis nas vagas
        [any] Flexível
    }
    .line =
        { $gaps ->
           *[kings] Qualquer carta aberta se move, com tudo o que está sobre ela
            [any] Qualquer carta pode ocupar uma coluna vazia
        }
