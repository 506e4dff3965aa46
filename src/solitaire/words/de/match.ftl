match-level = Gegner
    .choice =
        { $value ->
            [casual] Locker
           *[strong] Stark
            [expert] Profi
        }
match-length = Länge der Partie
    .choice = Bis { $value }
match-strong = Stark
    .line = Der Computer zählt die Karten mit, die er gesehen hat
match-casual = Locker
    .line = Der Computer spielt nach Faustregeln
match-expert = Profi
    .line = Der Computer liest dein Spiel, denkt voraus und achtet auf den Punktestand

seat =
    { $seat ->
       *[you] Du
        [west] West
        [north] Nord
        [east] Ost
    }
    .acc =
        { $seat ->
            [you] dich
           *[other] { SEAT($seat) }
        }
    .dat =
        { $seat ->
            [you] dir
           *[other] { SEAT($seat) }
        }

match-hand =
    { $seat ->
        [you] deine Hand
       *[other] Hand von { SEAT($seat) }
    }
match-stock = Talon
match-discards = Ablage
match-discards-title = Ablage
match-latest-first = Neueste zuerst
match-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
match-seat-total = { SEAT($seat) }: { $total }
match-next-button = Nächste Runde
match-goal =
    { $lowest ->
        [yes] Die Partie endet bei { $goal }, und die niedrigste Summe gewinnt.
       *[no] Die Partie endet bei { $goal }, und die höchste Summe gewinnt.
    }
match-won =
    { $seat ->
        [you] Du gewinnst die Partie mit { $total }.
       *[other] { SEAT($seat) } gewinnt die Partie mit { $total }.
    }

match-draw = Vom Talon ziehen
match-play = { CAP(CARD($card, form: "acc")) } spielen
match-plays =
    { $seat ->
        [you] Du spielst { CARD($card, form: "acc") }.
       *[other] { SEAT($seat) } spielt { CARD($card, form: "acc") }.
    }
match-next = Die nächste Runde austeilen
match-carries-on = Damit geht die Partie weiter.
match-hand-begins = Runde { $number }.
match-your-turn = Du bist dran.
match-points = { SEAT($seat) } { $points }
match-totals = Gesamt: { $totals }.

match-stays-alive = Das ist deine beste Chance, in der Partie zu bleiben.
match-may-win = Das ist deine beste Chance, die Partie in dieser Runde zu gewinnen.

hand-review-too-soon = Eine Runde lässt sich erst analysieren, wenn sie vorbei ist
hand-review-faultless = Du hast keinen klaren Fehler gemacht.
hand-review-mistake = Fehler: { $move }
hand-review-cost =
    { $points ->
        [one] Das kostet im Schnitt { $points } Punkt. Besser: { $move }.
       *[other] Das kostet im Schnitt { $points } Punkte. Besser: { $move }.
    }
hand-review-luck =
    { $dealt ->
        [yes]
            { $good ->
               *[yes] Glück beim Austeilen
                [no] Pech beim Austeilen
            }
       *[no]
            { $good ->
               *[yes] Glück im Spielverlauf
                [no] Pech im Spielverlauf
            }
    }
hand-review-swing = Deine Chance, die Partie zu gewinnen: vorher { $before } %, danach { $after } %.

match-over = Die Partie ist vorbei
match-hand-over = Diese Runde ist vorbei: Weiter zur nächsten
match-hand-not-over = Diese Runde ist noch nicht vorbei
match-no-such-seat = { $move } ist kein Zug: Dort sitzt kein Gegner
match-out-of-turn =
    { $seat ->
        [you] Du bist dran
       *[other] { SEAT($seat) } ist dran
    }
match-not-held = Du hast { CARD($card, form: "acc") } nicht auf der Hand
