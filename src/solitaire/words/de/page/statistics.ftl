stats-rules = { $title }: { $variant }
stats-nothing = Noch nichts mit diesen Regeln. Eine Partie zählt, wenn du sie beendest oder für eine neue aufgibst.
stats-played = Gespielt
stats-won = Gewonnen
stats-win-rate = Siegquote
stats-percent = { $share } %
stats-win-streak = Siegesserie
stats-longest-streak = Längste Siegesserie
stats-helped = Siege mit Hilfe
stats-clean = Saubere Siege
stats-clean-streak = Saubere Serie
stats-longest-clean-streak = Längste saubere Serie
stats-shuffled = Siege mit Mischen
stats-best-time = Bestzeit
stats-fewest-moves = Wenigste Züge
stats-best-score = Bestes Ergebnis
stats-average-score = Ergebnis im Schnitt
stats-best-streak = Beste Serie
stats-average-streak = Serie im Schnitt
stats-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-about-clean = Sauber ist ein Sieg ohne Rücknahme, Tipp oder Neubeginn.
stats-achievements = Erfolge: { $count } von { $all }
stats-earned = Erreicht am { $day }
stats-about-links = Partien, die mit Zügen aus einem Link beginnen, zählen für keine Quote und keinen Rekord.
stats-store-silent = Der Speicher dieses Browsers antwortet nicht, daher fehlen ältere Partien.
stats-left-out =
    { $count ->
        [one] Ausgelassen, weil beschädigt oder aus einer neueren Version: { $count } Ergebnis. Ein Backup enthält es trotzdem.
       *[other] Ausgelassen, weil beschädigt oder aus einer neueren Version: { $count } Ergebnisse. Ein Backup enthält sie alle.
    }

stats-chart =
    { $figure } je { $size } { $size ->
        [one] Partie
       *[other] Partien
    }, älteste zuerst: { JOIN($bars, with: ", ") }
stats-chart-caption =
    { $figure } über { $count } { $count ->
        [one] Partie
       *[other] Partien
    }, älteste zuerst. Ein Balken steht für { $size } { $size ->
        [one] Partie
       *[other] Partien
    }.

progress-heading = So gut spielst du „{ $title }“
progress-accuracy =
    { $span ->
        [1] In deiner letzten Partie lag deine Präzision bei { $lately } %.
       *[other]
            { $before ->
                [none] In deinen letzten { $span } Partien lag deine Präzision bei { $lately } %.
               *[other] In deinen letzten { $span } Partien lag deine Präzision bei { $lately } %, davor bei { $before } %.
            }
    }
progress-costliest = Teuerste Angewohnheit: { $title }
progress-habit =
    { $games ->
        [1] In deiner letzten Partie.
       *[other] In { $count } deiner letzten { $games } Partien.
    } { $tip }
progress-lesson = Lektion
progress-reviewing = Noch { $count } zu analysieren…

recent-heading = Letzte Partien
recent-outcome =
    { $outcome ->
        [won] Gewonnen
        [lost] Verloren
        [left] Nicht gewonnen
       *[playing] Begonnen
    }
recent-scored = Ergebnis: { $score }
recent-rules =
    { $deal ->
        [none] { $variant }
       *[other] { $variant }, Spiel { $deal }
    }
recent-resume = Fortsetzen
recent-resume-game = Fortsetzen: { $game }
recent-review-game = Analyse: { $game }
recent-replay-game = Wiedergabe: { $game }
recent-older = Ältere Partien zeigen
