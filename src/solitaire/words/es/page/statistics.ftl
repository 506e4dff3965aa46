stats-rules = { $title }: { $variant }
stats-nothing = Aún no hay nada con estas reglas. Una partida cuenta cuando la terminas o la abandonas por otra nueva.
stats-played = Partidas
stats-won = Ganadas
stats-win-rate = % de victorias
stats-percent = { $share }%
stats-win-streak = Racha de victorias
stats-longest-streak = Mejor racha de victorias
stats-helped = Victorias con ayuda
stats-clean = Victorias limpias
stats-clean-streak = Racha limpia
stats-longest-clean-streak = Mejor racha limpia
stats-shuffled = Ganadas barajando
stats-best-time = Mejor tiempo
stats-fewest-moves = Mínimo de jugadas
stats-best-score = Mejor puntuación
stats-average-score = Puntuación media
stats-best-streak = Mejor racha
stats-average-streak = Racha media
stats-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-about-clean = Una victoria es limpia si no deshaces, no pides pistas y no reinicias.
stats-achievements = Logros: { $count } de { $all }
stats-earned = Obtenido el { $day }
stats-about-links = Las partidas que empiezan con jugadas de un enlace no cuentan para porcentajes ni récords.
stats-store-silent = El almacenamiento de este navegador no responde, así que faltan las partidas más antiguas.
stats-left-out =
    { $count ->
        [one] Se omite { $count } resultado dañado o de una versión más reciente. Una copia de seguridad lo incluirá.
       *[other] Se omiten { $count } resultados dañados o de una versión más reciente. Una copia de seguridad los incluirá todos.
    }

stats-chart =
    { $figure } por cada { $size } { $size ->
        [one] partida
       *[other] partidas
    }, desde la más antigua: { JOIN($bars, with: ", ") }
stats-chart-caption =
    { $figure } en { $count } { $count ->
        [one] partida
       *[other] partidas
    }, desde la más antigua. Cada barra representa { $size } { $size ->
        [one] partida
       *[other] partidas
    }.

progress-heading = Cómo se te da { $title }
progress-accuracy =
    { $span ->
        [1] Tu precisión fue del { $lately }% en tu última partida.
       *[other]
            { $before ->
                [none] Tu precisión fue del { $lately }% en tus últimas { $span } partidas.
               *[other] Tu precisión fue del { $lately }% en tus últimas { $span } partidas, frente al { $before }% de antes.
            }
    }
progress-costliest = El hábito más costoso: { $title }
progress-habit =
    { $games ->
        [1] En tu última partida.
       *[other] En { $count } de tus últimas { $games } partidas.
    } { $tip }
progress-lesson = Lección
progress-reviewing = Analizando { $count } más…

recent-heading = Partidas recientes
recent-outcome =
    { $outcome ->
        [won] Ganada
        [lost] Perdida
        [left] Sin ganar
       *[playing] En curso
    }
recent-scored = Puntuación: { $score }
recent-rules =
    { $deal ->
        [none] { $variant }
       *[other] { $variant }, reparto { $deal }
    }
recent-resume = Reanudar
recent-resume-game = Reanudar { $game }
recent-review-game = Analizar { $game }
recent-replay-game = Repetición de { $game }
recent-older = Ver partidas anteriores
