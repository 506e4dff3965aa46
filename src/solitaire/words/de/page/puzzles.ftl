backup-learnt =
    { $count ->
        [one] Dein Fortschritt in { $count } Lektion oder Rätsel wurde ergänzt.
       *[other] Dein Fortschritt in { $count } Lektionen und Rätseln wurde ergänzt.
    }

puzzles-rating =
    { $way ->
       *[0] Deine Wertung: { $rating }
        [1] Deine Wertung: { $rating } (+{ $change })
        [-1] Deine Wertung: { $rating } (−{ $change })
    }
puzzles-facts = { JOIN($all, with: " · ") }
puzzles-none =
    { $count ->
        [0] Findet eine Analyse in diesem Spiel einen Fehler von dir, kommt er hier als Rätsel wieder.
        [one] Das war es fürs Erste. { $count } Fehler kommt ein andermal wieder.
       *[other] Das war es fürs Erste. { $count } Fehler kommen ein andermal wieder.
    }
puzzles-stock = Talon
puzzles-watch = Hier ist die Lösung.
puzzles-dead-end = { $words } Jetzt geht nichts Sinnvolles mehr.
puzzles-lesson = Lektion
puzzles-answer = Lösung
puzzles-undo = Zurück
puzzles-why = Warum?
puzzles-again = Nochmal
puzzles-trap = Die Falle
puzzles-next = Weiter
