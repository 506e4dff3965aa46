klondike = Klondike

klondike-recycles = Ablage wenden
    .choice =
        { $value ->
            [none] Beliebig
           *[other] { $value }
        }
klondike-rules =
    { $scoring ->
        [vegas] Vegas,{ " " }
       *[other] { "" }
    }{ $draw ->
        [one] { $draw } Karte
       *[other] { $draw } Karten
    }{ $recycles ->
        [usual] { "" }
        [none] , beliebig oft wenden
        [0] , ein Durchgang
       *[other] , { $recycles }-mal wenden
    }{ $scoring ->
        [none] , ohne Punkte
       *[other] { "" }
    }
klondike-draw-1 = 1 Karte
    .line = Je eine Karte ziehen, so oft du willst
klondike-three-recycles = 1 Karte, 3-mal wenden
    .line = Vier Durchgänge durch den Talon
klondike-draw-3 = 3 Karten
    .line = Je drei Karten ziehen, so oft du willst
klondike-vegas-1 = Vegas, 1 Karte
    .line = Zahle 52 $, gewinne 5 $ pro Karte. Ein Durchgang
klondike-vegas-3 = Vegas, 3 Karten
    .line = Zahle 52 $, gewinne 5 $ pro Karte. Drei Durchgänge

klondike-frees = Das macht eine Spalte frei.
klondike-frees-for =
    { $king ->
        [none] Das macht eine Spalte für einen König frei.
       *[other] Das macht eine Spalte für { CARD($king, form: "acc") } frei.
    }
klondike-towards-turn = Das ist ein Schritt dahin, eine Karte aufzudecken.
klondike-towards-waste = Das ist ein Schritt dahin, eine Karte von der Ablage zu spielen.
klondike-more-home = Das bringt weitere Karten ins Ziel.
klondike-shifts-stock = Damit spielst du von der Ablage, sodass im nächsten Durchgang andere Karten nach oben kommen.
klondike-brings-back = Das holt { CARD($card, form: "acc") } zurück: Darauf kommt { CARD($other, form: "nom") }.
klondike-keeps = Das hält { CARD($card, form: "acc") } im Spiel: Darauf kommt { CARD($other, form: "nom") }.
klondike-uncovers-to-play = Das legt { CARD($card, form: "acc") } frei, { CARD($card, form: "rel") } dann gespielt wird.

klondike-early-home = Eine mittlere Karte zu früh ins Ziel gelegt
    .tip = Eine Karte darf aus dem Ziel zurück, um einer niedrigeren einen Platz zu bieten.
klondike-wrong-king = Der falsche König in einer leeren Spalte
    .tip = Warte auf den König, der eine Karte aufdeckt oder zu den sichtbaren Damen passt.
klondike-wasted-recycle = Einen Durchgang verschenkt
    .tip = Sind die Durchgänge begrenzt, mach jeden möglichen Zug, bevor du weiterziehst.
klondike-overlooked-waste = Eine Karte auf der Ablage übersehen
    .tip = Sieh vor dem Ziehen auf die Ablage: Ihre Karte kommt vielleicht nicht wieder.
klondike-shallow-pile = Im kleinen Stapel aufgedeckt, obwohl es in einem höheren ging
    .tip = Lassen sich zwei Karten aufdecken, beginne mit dem Stapel, der mehr verbirgt.
klondike-needless-card = Eine Karte der Ablage ohne Nutzen gespielt
    .tip = Lass eine Karte in der Ablage, bis sie hilft: Sie könnte einer anderen den Platz nehmen.
klondike-idle-run = Eine Folge nutzlos verschoben, statt eine Karte aufzudecken
    .tip = Decke zuerst eine Karte auf, bevor der nötige Platz belegt ist.
