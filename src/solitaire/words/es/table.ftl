dealt =
    { $how ->
        [none] { "" }
        [daily] Diario
        [winnable] Ganable
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
       *[other] { CAP($how) }
    }
ending-won = ¡Ganaste!
ending-stuck = No quedan jugadas útiles.
ending-or-shuffle = No hay salida, pero puedes deshacer o barajar.
ending-lost = Fin de la partida.
goal =
    { $kind ->
        [passes]
            { $most ->
                [1] Gana en una sola pasada del mazo
               *[other] Gana en { $most } pasadas del mazo
            }
       *[moves] Gana en { $most } jugadas o menos
    }
    .brief =
        { $kind ->
            [passes]
                { $most ->
                    [one] { $most } pasada
                   *[other] { $most } pasadas
                }
           *[moves] { $most } jugadas
        }
goal-missed = Así no alcanzas la meta. Deshaz o reinicia para lograrla.

said-new-game = Nueva partida.
said-daily = Reparto diario.
said-link = Enlace abierto.
said-restarted = Partida reiniciada.
said-at-start = La partida ya está en su inicio.
said-earlier-game = Vuelves a tu partida anterior.
said-completed = El resto se jugó solo.
said-undid = Deshecho: { $move }.
said-redid = Rehecho: { SENTENCES($all) }
said-back-to =
    { $move ->
        [0] Vuelves al inicio.
       *[other] Vuelves a la jugada { $move }.
    }
replay-start = El inicio.

already-won = La partida ya está ganada
no-game = No hay ninguna partida en la mesa
no-finish = Esas jugadas no terminan la partida
no-hint = No se ve ninguna jugada útil.
no-restart = En { $game } no se puede reiniciar: ya viste las cartas
no-solver = { $game } no tiene solucionador, así que no se puede resolver ni analizar
no-undo = En { $game } no se puede deshacer
none-goes-home = Ninguna carta puede subir a la base
not-your-turn = Aún no es tu turno
nothing-to-undo = No hay nada que deshacer
nothing-to-redo = No hay nada que rehacer
too-many-moves = No se puede guardar una partida de más de { $most } jugadas
