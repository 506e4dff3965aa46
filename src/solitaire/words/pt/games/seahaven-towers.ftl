seahaven-towers = Seahaven Towers
seahaven-towers-rules = Quatro células
    .line = Empilhe por naipe. Só um rei ocupa uma coluna vazia
