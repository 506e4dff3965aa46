screen-lessons = Aprender
screen-puzzles = Ejercicios

lessons-course = Curso
lessons-others = Primeras jugadas en otros juegos
lessons-finished = Completada
lessons-offer = ¿Primera vez? Aprende en un minuto
lesson-step =
    { $count ->
        [1] { $game }
       *[other] { $game }, paso { $number } de { $count }
    }
lesson-watch = Mira lo que sigue.
lesson-show = Muéstrame
lesson-again = Reintentar
lesson-continue = Continuar
lesson-next = Siguiente lección
lesson-leave = Jugar a { $game }
lesson-from-help = Probar las primeras jugadas
lesson-right = Eso es.
lessons-first-moves = Primeras jugadas en { $game }
lessons-decline = Sin lección, gracias
