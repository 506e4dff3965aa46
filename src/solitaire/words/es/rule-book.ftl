book-build =
    { $build ->
        [colours] Las columnas se ordenan de mayor a menor, alternando rojo y negro.
        [suit] Las columnas se ordenan de mayor a menor, con cartas del mismo palo.
       *[any] Las columnas se ordenan de mayor a menor, sin importar el palo.
    }
book-wraps = Un rey puede ir sobre un as.
book-lift =
    { $lift ->
       *[card] Las cartas se mueven de una en una.
        [run] Una escalera se mueve en bloque, entera o en parte.
        [suit] Las cartas solo se mueven juntas en escalera descendente del mismo palo.
        [group] Cualquier carta boca arriba se puede mover. Se lleva consigo todas las que tenga encima, estén en orden o no.
    }
book-room =
    { $cells ->
        [yes] Para ahorrarte toques, una escalera se mueve de una vez si hay espacio: una carta, y otra más por cada celda libre.
       *[no] Para ahorrarte toques, una escalera se mueve de una vez si hay suficientes columnas vacías para moverla carta a carta.
    }
book-room-doubles = Cada columna vacía, sin contar la de destino, duplica esa cantidad.
book-turns-up = La carta que destapas se pone boca arriba.
book-fill =
    { $fill ->
       *[any] Cualquier carta puede ocupar una columna vacía.
        [kings] Solo un rey puede ocupar una columna vacía.
        [nothing] Una columna vacía se queda vacía.
    }

book-cells = Una celda guarda una carta cualquiera, hasta que la lleves a una columna o la subas a la base.
book-reserve = La carta superior de la reserva se puede jugar, y ocupa por sí sola las columnas vacías.
book-reserve-gone = Agotada la reserva, cualquier carta puede ocuparlas.
book-deals = Toca el mazo para repartir una carta a cada columna, desde la izquierda y mientras le queden cartas.
book-stock =
    { $draw ->
        [1] Toca el mazo para robar una carta y pasarla al descarte, cuya carta superior se puede jugar.
       *[other] Toca el mazo para robar { $draw } cartas y pasarlas al descarte, cuya carta superior se puede jugar.
    }
book-recycles =
    { $count ->
        [none] Puedes recorrer el mazo tantas veces como quieras.
        [0] El mazo solo se recorre una vez.
        [1] Puedes reciclar el descarte una vez.
       *[other] Puedes reciclar el descarte { $count } veces.
    }
book-foundations =
    { $wraps ->
        [yes] Las bases se forman por palo y en orden ascendente, todas desde el valor de la primera carta que subió. Tras el rey va el as.
       *[no] Las bases se forman por palo y en orden ascendente, del as al rey.
    }
book-take-back =
    { $allowed ->
        [yes] Una carta puede volver a bajar a una columna donde encaje.
       *[no] La carta que sube a la base se queda ahí.
    }
book-whole-suits = Una escalera del rey al as del mismo palo se retira sola de la mesa. Ninguna carta sube por separado.

book-top-cards = Solo se puede jugar una carta que no tenga nada encima.
book-peaks =
    { $hides ->
        [yes] Una carta se descubre, y se puede jugar, cuando salen las dos que tiene encima.
       *[no] Una carta se puede jugar cuando salen las dos que tiene encima.
    }
book-climbing =
    { $hole ->
       *[no] Una carta va al descarte si está un valor por encima o por debajo de la que hay ahí, sin importar el palo.
        [yes] Una carta va al agujero si está un valor por encima o por debajo de la que hay ahí, sin importar el palo.
    }
book-corner =
    { $wraps ->
        [yes] El rey y el as son vecinos.
       *[no] Sobre un rey solo va una reina, y sobre un as, solo un dos.
    }
book-stock-climbing = Toca el mazo cuando quieras para poner una carta nueva en el descarte. Solo se recorre una vez.
book-tap = Toca una carta para jugarla.

book-streaks = La primera carta de una cadena vale 1 punto, la siguiente 2, y así sucesivamente. Robar corta la cadena. Cada pico que despejas suma 15, y el último, 30.
book-strokes = Cuantos menos puntos, mejor: uno por cada carta que quede en las columnas. Si las despejas, cada carta que quede en el mazo resta uno. El par es { $par }.
book-moves-and-runs = Empiezas con 500 puntos. Cada jugada o reparto resta 1, y cada escalera completa suma 100.
book-casino = Un reparto cuesta $52, y cada carta en las bases da $5. El dinero es ficticio.
