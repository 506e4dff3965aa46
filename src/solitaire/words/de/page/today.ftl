today-level =
    { $place ->
       *[0] Tagesspiel
        [1] Leicht
        [2] Mittel
        [3] Schwer
    }
today-facts = { $level } · Par { $par }
today-stars = { $count } von 3 Sternen
today-streak =
    { $streak ->
        [one] { $streak } Tag in Folge
       *[other] { $streak } Tage in Folge
    }
today-about =
    { $longest ->
        [0] Gewinne jeden Tag Klondike für eine Serie. Par ist die Zahl der Züge, die der Coach braucht.
       *[other] Für die Serie zählt Klondike, und dein Rekord ist { $longest }. Par ist die Zahl der Züge, die der Coach braucht.
    }
today-own-game = Deine eigene Partie
today-more = Mehr für heute

today-won-on =
    { $late ->
        [yes] { $day }, nachgeholt
       *[no] { $day }
    }
today-star-won = Gewonnen
today-star-goal = Limit eingehalten
today-star-unaided = Ohne Rücknahme und Tipp
today-star-par = Höchstens { $most } Züge
today-star =
    { $earned ->
        [yes] Stern: { $reason }.
       *[no] Kein Stern für: { $reason }.
    }
today-under-par = { $under } unter Par: Du hast den Coach geschlagen!
today-achievement = Erfolg: { $title }

calendar-longest-streak = Längste Serie
calendar-days-won = Tage mit Sieg
calendar-play = Tagesspiel starten
calendar-carry-on = Tagesspiel fortsetzen
calendar-about = Jeden Tag eine Partie „{ $title }“, für alle gleich und immer lösbar. Auch vergangene Tage zählen für deine Serie.
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day =
    { $won ->
        [yes]
            { $late ->
                [yes] { $day }, nachgeholt
               *[no] { $day }, gewonnen
            }
       *[no] { $day }
    }, { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
calendar-stars = ★{ $stars }
calendar-on-the-day = Am selben Tag gewonnen
calendar-made-up = Später nachgeholt
