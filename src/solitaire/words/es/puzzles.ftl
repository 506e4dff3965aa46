puzzle-about =
    { $kind ->
       *[easy] Ejercicio fácil
        [medium] Ejercicio medio
        [hard] Ejercicio difícil
        [again] Una vez más
        [own] De tu partida
    }
puzzle-task =
    { $own ->
       *[no] La jugada obvia pierde. Busca un camino que aún permita ganar.
        [yes] Aquí te equivocaste. Busca un camino mejor.
    }
puzzle-onward = Bien. Sigue.
puzzle-loses = Así pierdes. { $harm }
puzzle-worse = Hay un camino mejor. { $harm }
puzzle-lower-chance = Así queda un { $yours }% de probabilidad de ganar, cuando podías tener un { $other }%.
puzzle-unlucky = Buen intento, pero las cartas ocultas no acompañan. Busca otro camino.
puzzle-undecided = El solucionador no sabe si eso gana. Busca otro camino.
puzzle-moral =
    { $solved ->
       *[yes] ¡Resuelto!
        [no] Esa es la solución.
    } { $own ->
       *[no] La trampa era «{ $move }».
        [yes] Habías jugado «{ $move }».
    } { $harm }

puzzle-stock =
    { $count ->
        [0] No conoces ninguna carta del mazo.
       *[other] El descarte y el mazo, en el orden de una pasada: { JOIN($cards, with: "; ") }.
    }
puzzle-stock-card =
    { $comes ->
       *[yes] { CARD($card) }
        [no] { CARD($card) }, fuera de alcance
    }

idea-last-cell = Dar la última celda a la carta equivocada
idea-column-not-regained = No recuperar una columna vacía
idea-stock-order = Sacar una carta que estropea el orden del mazo
idea-wrong-place = Elegir mal entre dos lugares posibles
idea-covered-card = Tapar una carta que debía moverse antes
