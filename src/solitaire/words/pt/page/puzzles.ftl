backup-learnt =
    { $count ->
        [one] Seu progresso em { $count } lição ou enigma foi adicionado.
       *[other] Seu progresso em { $count } lições e enigmas foi adicionado.
    }

puzzles-rating =
    { $way ->
       *[0] Seu rating: { $rating }
        [1] Seu rating: { $rating } (+{ $change })
        [-1] Seu rating: { $rating } (−{ $change })
    }
puzzles-facts = { JOIN($all, with: " · ") }
puzzles-none =
    { $count ->
        [0] Quando uma análise encontra um erro seu neste jogo, ele volta aqui como enigma.
        [one] Por enquanto é só. { $count } erro vai voltar outra hora.
       *[other] Por enquanto é só. { $count } erros vão voltar outra hora.
    }
puzzles-stock = Monte
puzzles-watch = Esta é a resposta.
puzzles-dead-end = { $words } Agora não resta nada de útil a fazer.
puzzles-lesson = Lição
puzzles-answer = Resposta
puzzles-undo = Desfazer
puzzles-why = Por quê?
puzzles-again = De novo
puzzles-trap = Armadilha
puzzles-next = Próximo
