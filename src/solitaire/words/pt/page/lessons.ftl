screen-lessons = Aprender
screen-puzzles = Enigmas

lessons-course = Curso
lessons-others = Primeiras jogadas em outros jogos
lessons-finished = Concluída
lessons-offer = Primeira vez? Aprenda em um minuto
lesson-step =
    { $count ->
        [1] { $game }
       *[other] { $game }, passo { $number } de { $count }
    }
lesson-watch = Veja o que acontece.
lesson-show = Mostrar
lesson-again = Tentar de novo
lesson-continue = Continuar
lesson-next = Próxima lição
lesson-leave = Jogar { $game }
lesson-from-help = Treinar o básico
lesson-right = Isso mesmo.
lessons-first-moves = Primeiras jogadas em { $game }
lessons-decline = Dispensar a lição
