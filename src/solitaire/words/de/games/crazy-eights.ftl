crazy-eights = Crazy Eights

eights-players = Spieler
    .choice =
        { $value ->
           *[2] Zwei
            [3] Drei
            [4] Vier
        }
eights-rules =
    { $level ->
        [casual] { $players } Spieler, locker
       *[strong] { $players } Spieler, stark
        [expert] { $players } Spieler, Profi
    }{ $drawing ->
        [choice] , Ziehen nach Wahl
       *[other] { "" }
    }{ $actions ->
        [yes] , Aktionskarten
       *[other] { "" }
    }
eights-drawing = Ziehen
    .choice =
        { $value ->
           *[need] Wenn nichts passt
            [choice] Nach Wahl
        }
eights-rule-actions = Zweien, Damen und Asse
    .choice =
        { $value ->
           *[no] Normal
            [yes] +2, Aussetzen, Umkehr
        }
eights-two-players = Zu zweit
    .line = Je sieben Karten, gegen einen starken Gegner
eights-three-players = Zu dritt
    .line = Je fünf Karten, gegen lockere Gegner
eights-four-players = Zu viert
    .line = Je fünf Karten, gegen starke Gegner
eights-expert = Profi
    .line = Gegen einen, der dein Spiel liest und vorausdenkt

eights-suit =
    { $suit ->
        [c] ♣{ "\uFE0E" } Kreuz
        [d] ♦{ "\uFE0E" } Karo
        [h] ♥{ "\uFE0E" } Herz
       *[s] ♠{ "\uFE0E" } Pik
    }
eights-what-fits =
    { $rank ->
        [8] Spiele { SUIT($suit) } oder eine Acht
       *[other] Spiele { SUIT($suit) }, { RANK($rank, form: "acc") } oder eine Acht
    }
eights-must-draw = Nichts passt: Zieh vom Talon
eights-two-or-draw =
    { $may ->
        [yes] Spiele eine Zwei oder zieh { $count }
       *[no] Keine Zwei: Zieh { $count }
    }
eights-owed = { $count } ziehen
eights-way =
    { $left ->
       *[yes] ↻ Nach links
        [no] ↺ Nach rechts
    }
eights-holds = hat noch { $points }
eights-went-out = ist fertig

eights-play = { CAP(CARD($card, form: "acc")) } spielen und { SUIT($suit) } wünschen
eights-names =
    { $seat ->
        [you] Du spielst { CARD($card, form: "acc") } und wünschst dir { SUIT($suit) }.
       *[other] { SEAT($seat) } spielt { CARD($card, form: "acc") } und wünscht sich { SUIT($suit) }.
    }
eights-you-draw = Du ziehst { CARD($card, form: "acc") }.
eights-draws =
    { $count ->
        [0] Es gibt nichts mehr zu ziehen.
        [1] { SEAT($seat) } zieht.
       *[other] { SEAT($seat) } zieht { $count } Karten.
    }
eights-pay = { $count } Karten vom Talon ziehen
eights-skipped =
    { $seat ->
        [you] Du setzt aus.
       *[other] { SEAT($seat) } setzt aus.
    }
eights-reversed = Die Richtung wechselt.
eights-one-left = Noch eine Karte.
eights-restocked = Die Ablage wird zu einem neuen Talon gemischt.
eights-goes-out =
    { $seat ->
        [you] Du bist fertig.
       *[other] { SEAT($seat) } ist fertig.
    } Die übrigen Handkarten zählen { $points }.
eights-blocked = Die Runde ist blockiert. Das niedrigste Blatt zählt { $least } und bekommt die Differenzen: { $points }.

eights-must-play = Du darfst nur ziehen, wenn nichts passt
eights-no-stock = Der Talon ist leer, also musst du spielen
eights-name-a-suit = Wünsche dir zur Acht eine Farbe
eights-not-a-move = { $move } ist kein Zug: Schreibe draw, eine Karte wie 7h oder für eine Acht 8h-s
eights-pick-a-card = Spiele eine Karte aus deiner Hand auf die Ablage

eights-nothing-fits = Etwas anderes geht nicht, denn keine deiner Karten passt.
eights-last-card = Das ist deine letzte Karte, also gewinnt sie die Runde.
eights-only-card = Das ist deine einzige passende Karte.
eights-next-lacks = Damit ist { SUIT($suit) } gefragt, und bei dieser Farbe musste der nächste Spieler schon ziehen.
eights-saves-eight = Damit sparst du deine Acht auf, bis sonst nichts passt.
eights-keeps-suit = Damit ist { SUIT($suit) } gefragt, und davon hast du noch { $count }.
eights-sheds =
    { $points ->
        [one] Damit wirst du { $points } Punkt los.
       *[other] Damit wirst du { $points } Punkte los.
    }
eights-passes-debt = Damit muss der nächste Spieler { $count } ziehen, außer er hat eine Zwei.
eights-holds-up =
    { $two ->
        [yes] Damit muss der nächste Spieler zwei Karten ziehen, außer er hat eine Zwei.
       *[no] Damit setzt der nächste Spieler aus.
    }
eights-spends-eight =
    { $count ->
        [one] Damit wirst du 50 Punkte los, denn ein Gegner hat nur noch { $count } Karte.
       *[other] Damit wirst du 50 Punkte los, denn ein Gegner hat nur noch { $count } Karten.
    }
eights-turns-suit = Damit ist { SUIT($suit) } gefragt, und davon hast du { $count } noch nicht gesehen.
eights-keeps-two = Damit sparst du deine Zwei für eine höhere Strafe auf.
eights-draws-for-more = Damit behältst du die passenden Karten für später und ziehst vielleicht eine Acht.

eights-odds =
    { $event ->
       *[out] Chance, die Runde zu gewinnen
        [their-draw] Chance, dass der nächste Spieler zieht
        [draw] Risiko, im nächsten Zug zu ziehen
        [caught] Risiko, auf einer Acht sitzen zu bleiben
        [their-out] Risiko, dass der nächste Spieler fertig wird
    }: { $yours } % mit deinem Zug, { $better } % mit dem besseren.
