forty-thieves = Quarenta Ladrões
forty-thieves-rules =
    { $lift ->
       *[card] Uma carta por vez
        [run] Josephine
    }
    .line =
        { $lift ->
           *[card] Dois baralhos, empilhados por naipe, e uma só passada pelo monte
            [run] Uma sequência de qualquer tamanho se move de uma vez
        }
forty-thieves-lift = Mover
    .choice =
        { $value ->
           *[card] Uma carta
            [run] Sequências
        }
