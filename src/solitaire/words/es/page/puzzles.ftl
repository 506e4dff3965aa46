backup-learnt =
    { $count ->
        [one] Se añadió tu progreso en { $count } lección o ejercicio.
       *[other] Se añadió tu progreso en { $count } lecciones y ejercicios.
    }

puzzles-rating =
    { $way ->
       *[0] Tu nivel: { $rating }
        [1] Tu nivel: { $rating } (+{ $change })
        [-1] Tu nivel: { $rating } (−{ $change })
    }
puzzles-facts = { JOIN($all, with: " · ") }
puzzles-none =
    { $count ->
        [0] Cuando un análisis encuentre un error tuyo en este juego, volverá aquí como ejercicio.
        [one] Eso es todo por ahora. { $count } error volverá más adelante.
       *[other] Eso es todo por ahora. { $count } errores volverán más adelante.
    }
puzzles-stock = Mazo
puzzles-watch = Esta es la solución.
puzzles-dead-end = { $words } Ya no queda nada útil que hacer.
puzzles-lesson = Lección
puzzles-answer = Solución
puzzles-undo = Deshacer
puzzles-why = ¿Por qué?
puzzles-again = Reintentar
puzzles-trap = La trampa
puzzles-next = Siguiente
