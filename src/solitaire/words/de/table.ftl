dealt =
    { $how ->
        [none] { "" }
        [daily] Tagesspiel
        [winnable] Lösbar
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[other] { CAP($how) }
    }
ending-won = Gewonnen!
ending-stuck = Kein Zug hilft mehr weiter.
ending-or-shuffle = Du steckst fest, kannst aber Züge zurücknehmen oder mischen.
ending-lost = Das Spiel ist aus.
goal =
    { $kind ->
        [passes]
            { $most ->
                [1] Gewinne mit einem Durchgang durch den Talon
               *[other] Gewinne mit { $most } Durchgängen durch den Talon
            }
       *[moves] Gewinne in höchstens { $most } Zügen
    }
    .brief =
        { $kind ->
            [passes]
                { $most ->
                    [one] { $most } Durchgang
                   *[other] { $most } Durchgänge
                }
           *[moves] { $most } Züge
        }
goal-missed = Damit überschreitest du das Limit. Nimm Züge zurück oder fang von vorn an.

said-new-game = Neues Spiel.
said-daily = Tagesspiel.
said-link = Link geöffnet.
said-restarted = Von vorn begonnen.
said-at-start = Die Partie steht schon am Anfang.
said-earlier-game = Zurück zu deiner vorigen Partie.
said-completed = Für dich fertig gespielt.
said-undid = Zurückgenommen: { $move }.
said-redid = Wiederholt: { SENTENCES($all) }
said-back-to =
    { $move ->
        [0] Zurück zum Anfang.
       *[other] Zurück zu Zug { $move }.
    }
replay-start = Der Anfang.

already-won = Die Partie ist schon gewonnen
no-game = Auf dem Tisch liegt kein Spiel
no-finish = Diese Züge beenden die Partie nicht
no-hint = Kein hilfreicher Zug in Sicht.
no-restart = Bei „{ $game }“ kannst du nicht von vorn anfangen: Du hast die Karten gesehen
no-solver = Für „{ $game }“ gibt es keinen Solver, also weder Lösung noch Analyse
no-undo = Bei „{ $game }“ gibt es kein Zurück
none-goes-home = Keine Karte kann ins Ziel
not-your-turn = Du bist noch nicht dran
nothing-to-undo = Es gibt nichts zurückzunehmen
nothing-to-redo = Es gibt nichts zu wiederholen
too-many-moves = Eine Partie mit über { $most } Zügen lässt sich nicht speichern
