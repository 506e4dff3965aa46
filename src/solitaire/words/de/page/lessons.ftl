screen-lessons = Lernen
screen-puzzles = Rätsel

lessons-course = Kurs
lessons-others = Erste Züge in anderen Spielen
lessons-finished = Abgeschlossen
lessons-offer = Neu hier? Lerne es in einer Minute
lesson-step =
    { $count ->
        [1] { $game }
       *[other] { $game }, Schritt { $number } von { $count }
    }
lesson-watch = Sieh, wie es weitergeht.
lesson-show = Zeig es mir
lesson-again = Noch einmal
lesson-continue = Weiter
lesson-next = Nächste Lektion
lesson-leave = { $game } spielen
lesson-from-help = Erste Züge üben
lesson-right = Genau so.
lessons-first-moves = Erste Züge: { $game }
lessons-decline = Danke, keine Lektion
