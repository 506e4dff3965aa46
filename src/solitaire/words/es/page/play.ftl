toolbar-name = Partida
button-menu = Menú
button-games = Juegos
button-today = Hoy
button-new-game = Nueva
button-restart = Reiniciar
button-auto-complete = Autocompletar
button-undo = Deshacer
button-redo = Rehacer
button-hint = Pista
button-sound = Sonido
button-dismiss = Ocultar
button-statistics = Estadísticas
button-review = Analizar
button-score-sheet = Marcador
button-can-i-win = ¿Aún puedo ganar?
toolbar-ends-streak = Esto cortaría tu racha de { $count } victorias

header-daily = { $dealt }, { $day }
header-variant = { JOIN($parts, with: " · ") }
header-today =
    { $won ->
        [yes] Hoy, ganado
        [no] Hoy, aún sin ganar
       *[none] Hoy
    }
header-can-win =
    { $verdict ->
        [winnable] Sí
        [unwinnable] No
       *[unknown] Quizá
    }
figure-deal = Reparto
figure-score = Puntos
figure-bank = Saldo
figure-moves = Jugadas
figure-time = Tiempo
figure-streak = Racha
figure-best = Mejor
figure-par = Par
figure-goal = Meta
figure-can-win = Ganable
amount-points =
    { $isLoss ->
        [yes] −{ $amount }
       *[no] { $amount }
    }
amount-money =
    { $isLoss ->
        [yes] −${ $amount }
       *[no] ${ $amount }
    }
amount-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }

aid-none = Sin deshacer y sin pistas
aid-list = { JOIN($aids, with: ", ") }
aid-undos =
    { $count ->
        [one] { $count } jugada deshecha
       *[other] { $count } jugadas deshechas
    }
aid-hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
aid-link =
    { $count ->
        [one] { $count } jugada de un enlace
       *[other] { $count } jugadas de un enlace
    }

panel-lost = Fin de la partida
panel-stuck = Sin salida
panel-round-over = Fin de la ronda
panel-hand-over = Fin de la mano
panel-play-another = Jugar otra
panel-won-again = La que cuenta es tu primera victoria
panel-hand = Mano { $number }
panel-total = Total
panel-first-win = Primera victoria con estas reglas
panel-wins-in-a-row =
    { $count ->
        [one] { $count } victoria seguida
       *[other] { $count } victorias seguidas
    }
panel-streak-at-stake = Reiniciar o empezar una nueva cortaría tu racha de { $count } victorias.
panel-no-undo = Sin deshacer
panel-best-streak = Nuevo récord de racha
panel-record =
    { $record ->
        [time] Nuevo récord de tiempo
        [moves] Nuevo mínimo de jugadas
        [score] Nuevo récord de puntos
       *[streak] Nuevo récord de victorias seguidas
    }

remark-thinking = Pensando…
remark-fair-hint =
    { $piece ->
        [tile] Según las fichas que has visto.
        [peg] Según las clavijas que has visto.
       *[card] Según las cartas que has visto.
    }
remark-peeking-hint =
    { $piece ->
        [tile] Las pistas ven las fichas ocultas.
       *[card] Las pistas ven las cartas ocultas.
    }
remark-solver-failed = El solucionador no pudo iniciarse.
remark-no-solver = Este juego no tiene solucionador al que preguntar
remark-gone-back = { $said } Desde aquí se puede ganar.
verdict-answer =
    { $verdict ->
        [winnable] Sí, aún puedes ganar.
        [unwinnable] No, esta partida no se puede ganar.
       *[unknown] No está claro. El solucionador no puede saberlo desde aquí.
    }
verdict-needs-shuffle = No, salvo que barajes.
verdict-looking = Buscando dónde se perdió…
verdict-never = Esta partida nunca se pudo ganar.
verdict-unsure = El solucionador no sabe si alguna vez se pudo ganar.
verdict-go-back = Volver adonde se podía ganar

remark-finish-ready = { $said } Ya puedes usar Autocompletar.
remark-in-turn = { UNSTOPPED($before) }. { $said }
notice-safe-moves = ¿Subir automáticamente las cartas seguras?
notice-yes = Sí

remark-undo-goes-back = { $said } Con Deshacer recuperas la partida anterior.
remark-ends-streak = { $said } Eso corta tu racha de { $count } victorias, salvo que lo deshagas.
remark-finding-deal = Buscando un reparto ganable…
remark-back-to-day = Vuelves al reparto de ese día
remark-back-to-game = Vuelves a tu partida anterior
notice-unproved = { $cause }, así que no hay ningún reparto comprobado como ganable.
notice-solver-missing = El solucionador no se cargó, así que no hay ningún reparto comprobado como ganable.
notice-none-found =
    { $grade ->
        [easy] No se encontró ningún reparto fácil con estas reglas
        [medium] No se encontró ningún reparto medio con estas reglas
        [hard] No se encontró ningún reparto difícil con estas reglas
       *[winnable] No se encontró ningún reparto ganable con estas reglas
    }
notice-deal-any = Repartir al azar
notice-game-gone = Ya no está guardada
notice-game-unopened = No se pudo abrir esa partida. { $cause }.
notice-link-opened = Enlace abierto. Tu partida sigue guardada.
notice-go-back = Volver a ella
notice-bad-link =
    { $hadGame ->
        [yes] No se puede abrir ese enlace. { $cause }. Tu partida sigue como estaba.
       *[no] No se puede abrir ese enlace. { $cause }.
    }
