help-diagram = Un ejemplo sobre la mesa
help-tap = Toca una carta para jugarla. Si tiene varias opciones, se iluminan: toca una.
help-drag = O arrástrala, o tócala dos veces para llevarla a su mejor lugar. Un clic derecho sube a las bases todo lo que pueda subir.
help-buttons =
    { $canUndo ->
        [yes] El botón Pista va por pasos: dónde mirar, la jugada y el motivo.
       *[no] El botón Pista muestra una jugada. Púlsalo otra vez para ver el motivo.
    }
help-hints-fair = Las pistas solo usan lo que has visto.
help-hints-win =
    { $game ->
        [peg] Siguiendo las pistas ganas siempre que el solucionador puede, y en el centro si es posible.
       *[other] Siguiendo las pistas ganas siempre que el solucionador puede.
    }
help-hints-peek =
    { $piece ->
        [tile] Las pistas ven las fichas ocultas, salvo que elijas Pistas justas en Ajustes.
       *[card] Las pistas ven las cartas ocultas, salvo que elijas Pistas justas en Ajustes.
    }
help-coach = Desde el menú puedes comparar con la pista tu última jugada o lo que has tomado, saber si aún puedes ganar y analizar una partida.
help-auto-complete = Autocompletar aparece cuando el resto es rutina, y lo juega por ti.

help-played = ¿Qué cuenta como partida jugada?
help-played-answer = La que terminas, o la que abandonas con los botones Nueva o Reiniciar tras hacer alguna jugada. Cerrar la página, abrir un enlace o cambiar de juego nunca cuenta como derrota.
help-kept = ¿Dónde se guardan mis partidas?
help-kept-answer = En este navegador, en este dispositivo. No se envía nada a ningún sitio. Para trasladarlas, usa Copia de seguridad en el menú.
help-offline = ¿Funciona sin conexión?
help-offline-answer = Sí, tras la primera visita; el menú indica cuándo está listo. Para instalarlo, elige Instalar en el menú, o la opción de añadirlo a la pantalla de inicio en el de tu navegador.

keys-enter = Enter
keys-space = Espacio
keys-escape = Esc
keys-shift = Mayús+{ $key }
keys-control = Ctrl+{ $key }

keys-key = Tecla
keys-does = Acción
keys-off = Los atajos de letras y números están desactivados en Ajustes.
keys-pick-up = Tomar una carta o soltarla. Dos veces seguidas la lleva a su mejor lugar
keys-move = Moverse por la mesa
keys-move-among =
    { $piece ->
        [tile] Moverse solo entre las fichas que se pueden tomar
        [peg] Moverse solo entre las clavijas que se pueden tomar
       *[card] Moverse solo entre las cartas que se pueden tomar
    }
keys-put-back =
    { $piece ->
        [tile] Devolver la ficha
        [peg] Devolver la clavija
       *[card] Devolver la carta
    }
keys-auto-complete = Autocompletar, cuando se ofrece
keys-hint = Pista. Otra vez, para el siguiente paso
keys-why-not = Comparar con la pista lo que has tomado o tu última jugada
keys-list = Esta lista

keys-draw = Robar del mazo
keys-deal = Repartir del mazo
keys-waste = Tomar la carta superior del descarte
keys-reserve = Tomar la carta superior de la reserva
keys-columns =
    { $picksUp ->
        [yes] Las columnas, en orden: tomar una, o soltar en ella la parte que encaje
       *[no] Las pilas, en orden: jugar la carta superior
    }
keys-peaks = Jugar esa carta de la fila inferior o, si ya salió, la siguiente hacia arriba y a la derecha
keys-cells = Tomar la carta de una celda, o soltarla en ella
keys-home =
    { $cells ->
        [yes] Llevar a la base o a una celda la carta que has tomado, o la superior de esta pila
       *[no] Subir a la base la carta que has tomado, o la superior de esta pila
    }
keys-best = Llevar a su mejor lugar la carta que has tomado, o la última de esta columna
keys-play = Jugar una carta
