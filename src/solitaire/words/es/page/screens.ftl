screen-back = Atrás
screen-close = Cerrar
screen-loading = Un momento…
screen-daily = Reparto diario
screen-deal = Reglas y reparto
screen-rules = Reglas
screen-replay = Repetición
screen-share = Compartir
screen-settings = Ajustes
screen-help = Cómo jugar
screen-keys = Atajos de teclado
screen-backup = Copia de seguridad

menu-review = Analizar esta partida
menu-replay = Ver la repetición
menu-last-game = Volver a la última partida
menu-install = Instalar
menu-update = Pasar a la nueva versión
menu-close-tabs = Para pasar a la nueva versión, cierra antes las demás pestañas de Solitario.
menu-game =
    { $deal ->
        [none] { $title }. { $variant }.
       *[other] { $title }, reparto { $deal }. { $variant }.
    }
menu-needs-https = Aquí puedes jugar y guardar, pero no instalar: para eso hace falta HTTPS.
menu-offline-ready = Listo para jugar sin conexión.
menu-offline-not-ready = Aún no está guardado para jugar sin conexión.
menu-credit = Figuras de la baraja: Adrian Kennard.
menu-licences = Licencias

dealing-other-game = Elegir otro juego
dealing-grades = Nuevos repartos
dealing-grade =
    { $grade ->
        [winnable] Ganable
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
       *[any] Al azar
    }
dealing-proved =
    { $count ->
        [1] Salvo con «Al azar», todos los repartos tienen solución comprobada. Pulsa las reglas para repartir.
       *[other] Salvo con «Al azar», todos los repartos tienen solución comprobada. Ahora elige las reglas para repartir.
    }
dealing-own-mix = A tu medida
dealing-numbered = Un reparto por número
dealing-number = Número de reparto
dealing-this-number = (este es el { $deal })
dealing-any-number = Cualquiera
dealing-next = Siguiente reparto
dealing-next-number = Siguiente reparto: { $deal }
dealing-range = { $first }–{ $last }
dealing-won = Repartos ganados con estas reglas: { JOIN($numbers, with: ", ") }
dealing-all-won = Ver todos
dealing-deal = Repartir

timeline-gone = Esa partida ya no está guardada
timeline-findings = Conclusiones del entrenador
timeline-reviewing = Analizando
timeline-table = La mesa tras la jugada { $count }
timeline-position = { $count } de { $last }.
timeline-standing =
    { $verdict ->
        [winnable] { $count } de { $last }. Se puede ganar.
        [unwinnable] { $count } de { $last }. Perdida.
       *[unknown] { $count } de { $last }.
    }{ $chance ->
        [none] { "" }
       *[other] { " " }Probabilidad: { $chance }%.
    }
timeline-move = Jugada
timeline-first = Ir al inicio
timeline-previous = Jugada anterior
timeline-play = Reproducir
timeline-pause = Pausar
timeline-next = Jugada siguiente
timeline-last = Ir al final
review-offer =
    { $accuracy ->
        [none] Analizar
       *[other] Precisión: { $accuracy }%
    }
review-accuracy = Precisión
review-choices = Tus decisiones
review-luck = Suerte
review-points =
    { $size ->
        [0] 0
       *[other]
            { $up ->
                [yes] +{ $size }
               *[no] −{ $size }
            }
    }
review-about = El gráfico es tu probabilidad de ganar. La precisión es cuánta conservas a lo largo de diez decisiones.
review-about-hand = El gráfico es tu probabilidad de ganar la partida. Cada decisión se juzga según lo que habías visto.
review-hand = Mano { $number } de { $hands }
review-hand-earlier = Mano anterior
review-hand-later = Mano siguiente
review-hand-standing =
    { $chance ->
        [none] Mano { $number }.
       *[other] Probabilidad: { $chance }%.
    }
menu-review-hand = Analizar la última mano
recall-nothing = Aún no se ha jugado nada.
moment-show = Ver
moment-yours = Tu jugada
moment-other =
    { $kind ->
       *[mistake] Jugada mejor
        [unlucky] Jugada ganadora
        [find] Jugada tentadora
    }
moment-lesson = Lección: { $title }
moment-summary = Resumen
moment-try-again = Reintentar
moment-next = Siguiente
figure-chance = Prob.
chance-about = La probabilidad indica cuántas veces se gana desde aquí jugando bien, solo según lo que has visto.
chance-of-a-fair-deal = Este reparto se eligió por ser ganable. La probabilidad supone un reparto al azar, así que no lo tiene en cuenta.

share-heading =
    { $what ->
        [deal] Este reparto
        [puzzle] Este rompecabezas
       *[position] Esta posición
    }
share-about =
    { $what ->
        [deal] Las mismas cartas y reglas, desde el inicio.
        [puzzle] El mismo tablero y las mismas reglas, desde el inicio.
       *[position] Con todas las jugadas que has hecho hasta ahora.
    }
share-link =
    { $what ->
        [deal] Enlace a este reparto
        [puzzle] Enlace a este rompecabezas
       *[position] Enlace a esta posición
    }
share-copy = Copiar
share-copy-what =
    { $what ->
        [deal] Copiar el reparto
        [puzzle] Copiar el rompecabezas
       *[position] Copiar la posición
    }
share-send = Enviar
share-send-what =
    { $what ->
        [deal] Enviar el reparto
        [puzzle] Enviar el rompecabezas
       *[position] Enviar la posición
    }
share-copied = Copiado.
share-selected = El enlace está seleccionado: ahora cópialo.

backup-about = Tus partidas, estadísticas y ajustes se guardan solo en este navegador. Una copia de seguridad lo reúne todo en un archivo, por precaución o para un teléfono nuevo.
backup-advice = Restaurar suma a lo que ya hay y no borra nada, así que no importa hacerlo dos veces. Safari borra los datos de un sitio tras una semana sin visitarlo, salvo que esté en tu pantalla de inicio.
backup-restore = Restaurar desde un archivo
backup-save = Guardar una copia
backup-progress = Progreso
backup-saved = Guardada como { $file }.
backup-sent = Enviada como { $file }.
backup-not-saved = No se guardó.
backup-partial = Le faltan tus partidas más antiguas, porque el almacenamiento de este navegador no responde.
backup-tap-again = Tu copia está lista. Toca otra vez Guardar una copia para elegir dónde va.
backup-restored =
    Copia restaurada: { $results } { $results ->
        [one] resultado
       *[other] resultados
    } y { $saves } { $saves ->
        [one] partida guardada
       *[other] partidas guardadas
    }.
backup-restored-none = Copia restaurada.
backup-nothing-new = Copia restaurada. Todas sus partidas ya estaban aquí.
backup-split =
    { $count ->
        [one] Se conservan las dos versiones de { $count } partida que siguió dos caminos.
       *[other] Se conservan las dos versiones de { $count } partidas que siguieron dos caminos.
    }
backup-mended =
    { $count ->
        [one] Se reparó { $count } registro dañado.
       *[other] Se repararon { $count } registros dañados.
    }
backup-withdrawn =
    { $count ->
        [one] Se anuló la derrota de { $count } partida reanudada.
       *[other] Se anularon las derrotas de { $count } partidas reanudadas.
    }
backup-failed = { UNSTOPPED($cause) }. No se cambió nada.
backup-store-full = El almacenamiento de este navegador está lleno
backup-store-silent = El almacenamiento de este navegador no responde
backup-no-store = Este navegador no tiene almacenamiento donde restaurar una copia
backup-other-tab = Tus partidas no dejaban de cambiar en otra pestaña: ciérrala e inténtalo de nuevo
backup-too-large = Ese archivo es demasiado grande: el límite es de { $most } MB
backup-not-one = Ese archivo no es una copia de seguridad de Solitario, o está incompleto
