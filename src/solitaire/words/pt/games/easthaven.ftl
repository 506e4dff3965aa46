easthaven = Easthaven
easthaven-rules =
    { $gaps ->
       *[any] Qualquer carta nas vagas
        [kings] Só reis nas vagas
    }
    .line =
        { $gaps ->
           *[any] O monte distribui uma carta para cada coluna
            [kings] Só um rei pode ocupar uma coluna vazia
        }
