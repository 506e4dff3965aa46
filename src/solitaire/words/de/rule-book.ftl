book-build =
    { $build ->
        [colours] In den Spalten legst du absteigend an, Rot auf Schwarz und Schwarz auf Rot.
        [suit] In den Spalten legst du absteigend und farbrein an, also Herz auf Herz, Pik auf Pik.
       *[any] In den Spalten legst du absteigend an, egal in welcher Farbe.
    }
book-wraps = Ein König darf auf ein Ass.
book-lift =
    { $lift ->
       *[card] Karten werden einzeln verschoben.
        [run] Eine Folge lässt sich in einem Zug verschieben, ganz oder zum Teil.
        [suit] Zusammen wandern Karten nur, wenn sie absteigend in einer Farbe liegen.
        [group] Jede offene Karte lässt sich verschieben. Sie nimmt alles mit, was auf ihr liegt, ob geordnet oder nicht.
    }
book-room =
    { $cells ->
        [yes] Damit du weniger tippen musst, wandert eine Folge auf einmal, wenn der Platz reicht: eine Karte und eine weitere für jede freie Zelle.
       *[no] Damit du weniger tippen musst, wandert eine Folge auf einmal, wenn genug Spalten leer sind, um sie Karte für Karte zu verschieben.
    }
book-room-doubles = Jede andere leere Spalte verdoppelt das.
book-turns-up = Eine freigelegte Karte wird aufgedeckt.
book-fill =
    { $fill ->
       *[any] In eine leere Spalte darf jede Karte.
        [kings] In eine leere Spalte darf nur ein König.
        [nothing] Eine leere Spalte bleibt leer.
    }

book-cells = In eine Zelle passt eine beliebige Karte, bis du sie in eine Spalte oder ins Ziel legst.
book-reserve = Die oberste Karte der Reserve ist spielbar und füllt eine leere Spalte von selbst.
book-reserve-gone = Ist die Reserve aufgebraucht, darf jede Karte in eine leere Spalte.
book-deals = Tippe auf den Talon, um von links an auf jede Spalte eine Karte auszuteilen, so weit er reicht.
book-stock =
    { $draw ->
        [1] Tippe auf den Talon, um eine Karte auf die Ablage zu ziehen. Dort ist die oberste Karte spielbar.
       *[other] Tippe auf den Talon, um { $draw } Karten auf die Ablage zu ziehen. Dort ist die oberste Karte spielbar.
    }
book-recycles =
    { $count ->
        [none] Du kannst den Talon beliebig oft durchgehen.
        [0] Du gehst den Talon nur einmal durch.
        [1] Du kannst die Ablage einmal wenden.
       *[other] Du kannst die Ablage { $count }-mal wenden.
    }
book-foundations =
    { $wraps ->
        [yes] Die Zielstapel wachsen farbrein aufwärts, jeder ab dem Wert der ersten Karte im Ziel. Auf den König folgt das Ass.
       *[no] Die Zielstapel wachsen farbrein aufwärts, vom Ass bis zum König.
    }
book-take-back =
    { $allowed ->
        [yes] Eine Karte darf in eine Spalte zurück, wenn sie dort passt.
       *[no] Was im Ziel liegt, bleibt dort.
    }
book-whole-suits = Eine farbreine Folge vom König bis zum Ass verlässt den Tisch von selbst. Einzeln kommt keine Karte ins Ziel.

book-top-cards = Spielbar ist nur eine Karte, auf der nichts liegt.
book-peaks =
    { $hides ->
        [yes] Eine Karte wird aufgedeckt und ist spielbar, sobald die beiden auf ihr weg sind.
       *[no] Eine Karte ist spielbar, sobald die beiden auf ihr weg sind.
    }
book-climbing =
    { $hole ->
       *[no] Eine Karte darf auf die Ablage, wenn sie um eins höher oder niedriger ist als die Karte dort. Die Farbe ist egal.
        [yes] Eine Karte darf ins Loch, wenn sie um eins höher oder niedriger ist als die Karte dort. Die Farbe ist egal.
    }
book-corner =
    { $wraps ->
        [yes] König und Ass sind Nachbarn.
       *[no] Auf einen König passt nur eine Dame, auf ein Ass nur eine Zwei.
    }
book-stock-climbing = Tippe jederzeit auf den Talon, um eine neue Karte auf die Ablage zu ziehen. Du gehst ihn nur einmal durch.
book-tap = Tippe auf eine Karte, um sie zu spielen.

book-streaks = Die erste Karte einer Kette bringt 1 Punkt, die nächste 2 und so weiter. Ziehen beendet die Kette. Jeder abgeräumte Gipfel bringt 15 dazu, der letzte 30.
book-strokes = Je weniger Punkte, desto besser: Jede Karte, die in den Spalten bleibt, zählt einen. Räumst du sie ab, zieht jede Karte im Talon einen ab. Par ist { $par }.
book-moves-and-runs = Du beginnst mit 500 Punkten. Jeder Zug und jedes Austeilen kostet 1, jede fertige Folge bringt 100.
book-casino = Ein Spiel kostet 52 $, und jede Karte im Ziel bringt 5 $. Es ist nur Spielgeld.
