not-a-move = { $text } ist kein Zug: Schreibe etwa { OR($examples) }
deck-of =
    { $count ->
        [52]
            { $suits ->
                [1] 52 Karten, jedes Pik viermal
               *[2] 52 Karten, jedes Herz und jedes Pik zweimal
            }
       *[104]
            { $suits ->
                [1] 104 Karten, jedes Pik achtmal
                [2] 104 Karten, jedes Herz und jedes Pik viermal
               *[4] 104 Karten, jede zweimal
            }
    }
already-there = Die Karte liegt schon dort
pile-is-empty = Dieser Stapel ist leer
no-cards-here = Auf Talon und Ablage kannst du keine Karten legen
only-face-up = Nur offene Karten lassen sich verschieben
choose-a-card = Wähle eine Karte für deinen Zug
choose-a-place = Wähle einen Platz für { CARD($card, form: "acc") }
nowhere-to-go = { CAP(CARD($card, form: "nom")) } passt nirgends

column = Spalte { $number }
column-is-empty = Diese Spalte ist leer
only-a-run =
    { $build ->
       *[colours] Zusammen wandern Karten nur, wenn sie absteigend und abwechselnd rot und schwarz liegen
        [suit] Zusammen wandern Karten nur, wenn sie absteigend in einer Farbe liegen
        [any] Zusammen wandern Karten nur, wenn sie absteigend liegen
        [nothing] Nur die oberste Karte einer Spalte lässt sich verschieben
    }
column-takes =
    { $build ->
       *[colours]
            { $red ->
                [yes] Auf { CARD($top, form: "acc") } passt nur { RANK($rank, form: "red") }
               *[no] Auf { CARD($top, form: "acc") } passt nur { RANK($rank, form: "black") }
            }
        [suit] Auf { CARD($top, form: "acc") } passt nur { CARD($card, form: "nom") }
        [any] Auf { CARD($top, form: "acc") } passt nur { RANK($rank, form: "nom") }
    }
nothing-on-an-ace = Auf ein Ass passt nichts
no-building = An die Spalten wird nicht angelegt
empty-column-takes =
    { $fill ->
       *[kings] In eine leere Spalte darf nur ein König
        [nothing] Eine leere Spalte bleibt leer
    }
no-room-for-run =
    { $room ->
        [one] Der Platz reicht für { $room } Karte, nicht für { $count }
       *[other] Der Platz reicht für { $room } Karten, nicht für { $count }
    }{ $cells ->
       *[yes] : Mach eine Zelle oder Spalte frei
        [no] { "" }
    }
move-onto =
    { $more ->
        [0] { CAP(CARD($card)) } auf { CARD($top, form: "acc") }, Spalte { $number }
        [one] { CAP(CARD($card)) } und { $more } weitere Karte auf { CARD($top, form: "acc") }, Spalte { $number }
       *[other] { CAP(CARD($card)) } und { $more } weitere Karten auf { CARD($top, form: "acc") }, Spalte { $number }
    }
move-to-empty-column =
    { $more ->
        [0] { CAP(CARD($card)) } in die leere Spalte { $number }
        [one] { CAP(CARD($card)) } und { $more } weitere Karte in die leere Spalte { $number }
       *[other] { CAP(CARD($card)) } und { $more } weitere Karten in die leere Spalte { $number }
    }
column-left-empty = Spalte { $number } ist leer.
turned-up = Aufgedeckt: { CARD($card) }, Spalte { $number }.

cell = Zelle { $number }
cell-is-empty = Diese Zelle ist leer
cell-holds-one = In eine Zelle passt nur eine Karte
cell-holds = In dieser Zelle liegt { CARD($card, form: "nom") }
already-in-a-cell = Die Karte liegt schon in einer Zelle
move-to-cell = { CAP(CARD($card)) } in Zelle { $number }
cells-free =
    { $count ->
        [0] Alle Zellen sind belegt.
        [one] { $count } Zelle frei.
       *[other] { $count } Zellen frei.
    }

foundation =
    { $second ->
        [yes] zweiter Zielstapel { SUIT($suit) }
       *[no] Zielstapel { SUIT($suit) }
    }
foundation-starts = Auf einen Zielstapel kommt zuerst { RANK($rank, form: "nom") } seiner Farbe
home-one-at-a-time = Ins Ziel kommen die Karten einzeln
home-first = Zuerst muss { CARD($card, form: "nom") } ins Ziel
home-stays = Was im Ziel liegt, bleibt dort
only-top-of-foundation = Nur die oberste Karte eines Zielstapels lässt sich verschieben
move-home = { CAP(CARD($card)) } ins Ziel

finished-runs = fertige Folgen
runs-note = { $count } von { $runs }
run-leaves-by-itself = Eine farbreine Folge vom König bis zum Ass verlässt den Tisch von selbst und kommt nicht zurück
run-left = Eine { SUIT($suit) }-Folge ist fertig und verlässt Spalte { $number }: { $count } von { $runs }.

stock = Talon
stock-spent = aufgebraucht
stock-note =
    { $count ->
        [0] leer
        [one] { $count } Karte
       *[other] { $count } Karten
    }{ $left ->
        [never] { "" }
        [none] , beliebig oft wenden
        [0] , kein Wenden mehr
       *[other] , noch { $left }-mal wenden
    }
stock-is-empty = Der Talon ist leer
stock-not-empty = Im Talon liegen noch Karten
nothing-to-draw = Es gibt keine Karten mehr zu ziehen
no-recycles = Du kannst die Ablage nicht mehr wenden
move-draw = Vom Talon ziehen
move-recycle = Die Ablage wenden
drew =
    { $more ->
        [0] Gezogen: { CARD($card) }.
       *[other] Gezogen: { CARD($card) }, darunter { CARD($under) }.
    }
moved-to-waste = { CAP(CARD($card, form: "acc")) } auf die Ablage gelegt.
recycled =
    { $left ->
        [none] Ablage gewendet.
        [0] Ablage zum letzten Mal gewendet.
       *[other] Ablage gewendet. Das geht noch { $left }-mal.
    }
stock-shows = Auf dem Talon liegt { CARD($card, form: "nom") }.
stock-left-empty = Der Talon ist leer.
stuck-no-recycles =
    { $stock ->
        [0] Die oberste Karte der Ablage passt nirgends, und du kannst nicht mehr wenden.
       *[other] Keine Karte, die noch kommt, ist spielbar, und du kannst nicht mehr wenden.
    }
stuck-stock-spent = Der Talon ist aufgebraucht, und die oberste Karte der Ablage passt nirgends.
stuck-stock =
    { $draw ->
       *[1] Keine Karte aus Talon oder Ablage ist spielbar.
        [3] Beim Ziehen von je drei Karten kommt keine spielbare nach oben.
    }
waste = Ablage
waste-is-empty = Die Ablage ist leer
only-top-of-waste = Nur die oberste Karte der Ablage ist spielbar
waste-shows = Auf der Ablage liegt { CARD($card, form: "nom") }.

deals-note = noch { $count }-mal austeilen
fill-before-deal = Fülle vor dem Austeilen alle leeren Spalten
no-cards-to-stock = Auf den Talon kannst du keine Karten legen
move-deal = Auf jede Spalte eine Karte austeilen
move-deal-the-last =
    { $count ->
        [one] Die letzte Karte austeilen
       *[other] Die letzten { $count } Karten austeilen
    }
dealt-cards = Ausgeteilt, ab Spalte 1: { JOIN(CARD($cards), with: ", ") }.
deals-left =
    { $count ->
        [0] Du kannst nicht mehr austeilen.
       *[other] Du kannst noch { $count }-mal austeilen.
    }
stuck-too-few = Die Karten reichen nicht mehr für alle Spalten, also kannst du nicht austeilen.

reserve = Reserve
no-cards-to-reserve = Auf die Reserve kannst du keine Karten legen
reserve-filled = { CAP(CARD($card, form: "nom")) } aus der Reserve füllt Spalte { $number }.
reserve-shows =
    { $card ->
        [none] Die Reserve ist leer.
       *[other] Auf der Reserve liegt { CARD($card, form: "nom") }.
    }

place = Reihe { $row }, Karte { $along }
    .covered = Reihe { $row }, Karte { $along }, bedeckt
    .opened = Freigelegt: { CARD($card) }, Reihe { $row }, Karte { $along }.
place-is-empty = Dieser Platz ist leer
card-is-covered = { CAP(CARD($card, form: "nom")) } liegt unter { CARD($covers, form: "dat") }

card-not-free = { CAP(CARD($card, form: "nom")) } ist nicht frei
waste-takes = Auf { CARD($top, form: "acc") } passt nur der nächsthöhere oder nächstniedrigere Wert
stuck-climbing = Keine freie Karte ist um eins höher oder niedriger als { CARD($top, form: "nom") }.
waste-keeps = Was auf der Ablage liegt, bleibt dort
move-to-waste = { CAP(CARD($card)) } auf die Ablage

fan = Fächer { $number }
fan-shows =
    { $card ->
        [none] Fächer { $number } ist abgeräumt.
       *[other] Auf Fächer { $number } liegt { CARD($card, form: "nom") }.
    }
only-top-of-fan = Nur die oberste Karte eines Fächers ist spielbar
only-to-the-hole = Karten kommen nur ins Loch
hole = Schwarzes Loch
hole-keeps = Aus dem Loch kommt nichts zurück
move-to-hole = { CAP(CARD($card)) } ins Loch

option-draw = Ziehen
    .choice =
        { $value ->
           *[1] 1 Karte
            [3] 3 Karten
        }
option-scoring = Wertung
    .choice =
        { $value ->
            [none] Keine
           *[standard] Standard
            [vegas] Vegas
        }
option-gaps = In leere Spalten darf
    .choice =
        { $value ->
           *[any] Jede Karte
            [kings] Ein König
            [nothing] Nichts
        }
option-suits = Farben
    .choice =
        { $value ->
           *[1] Eine
            [2] Zwei
            [4] Vier
        }

sign-run = Kette
sign-par = Par
sign-count = { $count }
run-scores =
    { $points ->
        [one] Kette: { $count }. Das gibt { $points } Punkt.
       *[other] Kette: { $count }. Das gibt { $points } Punkte.
    }
you-scored = Dein Ergebnis: { $score }.
against-par =
    { $way ->
        [under] Dein Ergebnis: { $score }, also { $strokes } unter Par.
       *[level] Dein Ergebnis: { $score }, also genau Par.
        [over] Dein Ergebnis: { $score }, also { $strokes } über Par.
    }
