toolbar-name = Spiel
button-menu = Menü
button-games = Spiele
button-today = Heute
button-new-game = Neues Spiel
button-restart = Von vorn
button-auto-complete = Fertig spielen
button-undo = Zurück
button-redo = Vor
button-hint = Tipp
button-sound = Ton
button-dismiss = Schließen
button-statistics = Statistik
button-review = Analyse
button-score-sheet = Punktestand
button-can-i-win = Kann ich noch gewinnen?
toolbar-ends-streak = Das würde deine Serie von { $count } Siegen beenden

header-daily = { $dealt }, { $day }
header-variant = { JOIN($parts, with: " · ") }
header-today =
    { $won ->
        [yes] Heute, gewonnen
        [no] Heute, noch nicht gewonnen
       *[none] Heute
    }
header-can-win =
    { $verdict ->
        [winnable] Ja
        [unwinnable] Nein
       *[unknown] Unklar
    }
figure-deal = Nr.
figure-score = Punkte
figure-bank = Konto
figure-moves = Züge
figure-time = Zeit
figure-streak = Serie
figure-best = Rekord
figure-par = Par
figure-goal = Limit
figure-can-win = Lösbar
amount-points =
    { $isLoss ->
        [yes] −{ $amount }
       *[no] { $amount }
    }
amount-money =
    { $isLoss ->
        [yes] −{ $amount } $
       *[no] { $amount } $
    }
amount-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }

aid-none = Ohne Rücknahme, ohne Tipp
aid-list = { JOIN($aids, with: ", ") }
aid-undos =
    { $count ->
        [one] { $count } Rücknahme
       *[other] { $count } Rücknahmen
    }
aid-hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
aid-link =
    { $count ->
        [one] { $count } Zug aus einem Link
       *[other] { $count } Züge aus einem Link
    }

panel-lost = Spiel vorbei
panel-stuck = Du steckst fest
panel-round-over = Runde vorbei
panel-hand-over = Die Runde ist vorbei
panel-play-another = Noch eine Partie
panel-won-again = Es zählt dein erster Sieg
panel-hand = Runde { $number }
panel-total = Gesamt
panel-first-win = Dein erster Sieg mit diesen Regeln
panel-wins-in-a-row =
    { $count ->
        [one] { $count } Sieg in Folge
       *[other] { $count } Siege in Folge
    }
panel-streak-at-stake = „Von vorn“ oder „Neues Spiel“ würde deine Serie von { $count } Siegen beenden.
panel-no-undo = Ohne Rücknahme
panel-best-streak = Neuer Serienrekord
panel-record =
    { $record ->
        [time] Neue Bestzeit
        [moves] So wenige Züge wie nie
        [score] Neue Bestleistung
       *[streak] So viele Siege in Folge wie nie
    }

remark-thinking = Ich überlege…
remark-fair-hint =
    { $piece ->
        [tile] Anhand der Steine, die du gesehen hast.
        [peg] Anhand der Stifte, die du gesehen hast.
       *[card] Anhand der Karten, die du gesehen hast.
    }
remark-peeking-hint =
    { $piece ->
        [tile] Tipps kennen die verdeckten Steine.
       *[card] Tipps kennen die verdeckten Karten.
    }
remark-solver-failed = Der Solver konnte nicht starten.
remark-no-solver = Für dieses Spiel gibt es keinen Solver
remark-gone-back = { $said } Von hier aus ist die Partie zu gewinnen.
verdict-answer =
    { $verdict ->
        [winnable] Ja, du kannst noch gewinnen.
        [unwinnable] Nein, diese Partie ist nicht zu gewinnen.
       *[unknown] Unklar. Von hier aus kann der Solver es nicht sagen.
    }
verdict-needs-shuffle = Nein, nicht ohne Mischen.
verdict-looking = Ich suche den Verlustzug…
verdict-never = Diese Partie war nie zu gewinnen.
verdict-unsure = Der Solver kann nicht sagen, ob die Partie je zu gewinnen war.
verdict-go-back = Zurück zum lösbaren Stand

remark-finish-ready = { $said } „Fertig spielen“ ist jetzt möglich.
remark-in-turn = { UNSTOPPED($before) }. { $said }
notice-safe-moves = Sichere Karten automatisch ins Ziel legen?
notice-yes = Ja

remark-undo-goes-back = { $said } „Zurück“ holt die letzte Partie wieder.
remark-ends-streak = { $said } Das beendet deine Serie von { $count } Siegen, außer du drückst „Zurück“.
remark-finding-deal = Ich suche eine lösbare Verteilung…
remark-back-to-day = Zurück zum Spiel dieses Tages
remark-back-to-game = Zurück zu deiner vorigen Partie
notice-unproved = { $cause }. Daher wurde keine Verteilung als lösbar nachgewiesen.
notice-solver-missing = Der Solver wurde nicht geladen. Daher wurde keine Verteilung als lösbar nachgewiesen.
notice-none-found =
    { $grade ->
        [easy] Für diese Regeln wurde keine leichte Verteilung gefunden
        [medium] Für diese Regeln wurde keine mittlere Verteilung gefunden
        [hard] Für diese Regeln wurde keine schwere Verteilung gefunden
       *[winnable] Für diese Regeln wurde keine lösbare Verteilung gefunden
    }
notice-deal-any = Zufällig austeilen
notice-game-gone = Sie ist nicht mehr gespeichert
notice-game-unopened = Diese Partie ließ sich nicht öffnen. { $cause }.
notice-link-opened = Der Link ist geöffnet. Deine eigene Partie bleibt erhalten.
notice-go-back = Dorthin zurück
notice-bad-link =
    { $hadGame ->
        [yes] Dieser Link lässt sich nicht öffnen. { $cause }. Deine Partie ist unverändert.
       *[no] Dieser Link lässt sich nicht öffnen. { $cause }.
    }
