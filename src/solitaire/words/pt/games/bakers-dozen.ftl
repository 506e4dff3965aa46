bakers-dozen = Baker's Dozen
bakers-dozen-rules = Treze colunas
    .line = Empilhe em qualquer naipe. Uma coluna vazia continua vazia
