eight-off = Eight Off
eight-off-rules = Oito células
    .line = Empilhe por naipe. Só um rei ocupa uma coluna vazia
