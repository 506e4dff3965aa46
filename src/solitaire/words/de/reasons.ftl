is-safe = Das ist sicher, denn keine Karte muss daran angelegt werden.
turns-a-card = Das deckt eine Karte auf.
gets-a-card-home = Das bringt eine weitere Karte ins Ziel.
clears-a-card = Das räumt eine Karte vom Tisch.
finishes-a-run = Das vollendet eine Folge vom König bis zum Ass.
plays-the-waste = Das bringt eine Karte von der Ablage ins Spiel.
plays-the-reserve = Das bringt eine Karte aus der Reserve ins Spiel.
frees-a-cell = Das macht eine Zelle frei.
empties-a-column = Das leert eine Spalte.
empties-for = Das leert eine Spalte für { CARD($card, form: "acc") }.
helps-to-empty = Das hilft, eine Spalte zu leeren.
uncovers = Das legt { CARD($card, form: "acc") } frei.
digs-for = Das bringt dich näher an { CARD($card, form: "acc") }.
uncovers-a-place =
    { $digs ->
       *[no] Das legt { CARD($card, form: "acc") } frei: Darauf kommt { CARD($other, form: "nom") }.
        [yes] Das bringt dich näher an { CARD($card, form: "acc") }: Darauf kommt { CARD($other, form: "nom") }.
    }
uncovers-for-home =
    { $digs ->
       *[no] Das legt { CARD($card, form: "acc") } frei, { CARD($card, form: "rel") } dann ins Ziel kommt.
        [yes] Das bringt dich näher an { CARD($card, form: "acc") }, { CARD($card, form: "rel") } später ins Ziel kommt.
    }
uncovers-to-build =
    { $digs ->
       *[no] Das legt { CARD($card, form: "acc") } frei, { CARD($card, form: "rel") } dann auf { CARD($onto, form: "acc") } kommt.
        [yes] Das bringt dich näher an { CARD($card, form: "acc") }, { CARD($card, form: "rel") } später auf { CARD($onto, form: "acc") } kommt.
    }
makes-a-place =
    { $cell ->
       *[no] Das schafft einen Platz für { CARD($card, form: "acc") }.
        [yes] Das macht eine Zelle frei und schafft einen Platz für { CARD($card, form: "acc") }.
    }
lets-follow =
    { $cell ->
       *[no] Damit kann auch { CARD($card, form: "nom") } ins Ziel.
        [yes] Das macht eine Zelle frei, und auch { CARD($card, form: "nom") } kann ins Ziel.
    }
towards-a-run = Das hilft, in { $moves } Zügen eine Folge zu vollenden.
towards-a-turn = Das hilft, in { $moves } Zügen eine Karte in Spalte { $column } aufzudecken.
towards-a-gap = Das hilft, Spalte { $column } in { $moves } Zügen zu leeren.
towards-home = Das hilft, { CARD($card, form: "acc") } in { $moves } Zügen ins Ziel zu bringen.
prepares = Das bereitet spätere Züge vor.
first-step = Das ist der erste Schritt, um eine weitere Karte freizulegen.
all-that-is-left = Das ist alles, was du noch versuchen kannst.
leads-to-a-play = Das führt zu einer spielbaren Karte.
shows-a-card = Das zeigt eine Karte, die du noch nicht gesehen hast.
shows-more = Das zeigt mehr vom Talon, und das lohnt sich vor deiner Wahl.
brings-up =
    Das bringt{ $draws ->
        [none] { "" }
       *[other] { " " }nach { $draws }-maligem Ziehen
    } { $card ->
        [none] eine spielbare Karte
       *[other] { CARD($card, form: "acc") }
    } nach oben{ $recycled ->
        [yes] , wenn du die Ablage wendest.
       *[no] { "." }
    }
keep-to-build = Behalte { CARD($card, form: "acc") }: Darauf kommt { CARD($other, form: "nom") }.

deals-cards =
    { $left ->
        [1] Das bringt die letzten Karten ins Spiel.
       *[other] Das bringt neue Karten ins Spiel.
    }
fills-for-deal = Das füllt eine leere Spalte, was vor dem Austeilen nötig ist.
completes-a-run = Das vollendet eine { SUIT($suit) }-Folge vom König bis zum Ass.
makes-a-run = Das ergibt eine { SUIT($suit) }-Folge aus { $count } Karten.
frees-for-column = Das befreit { CARD($card, form: "acc") }, { CARD($card, form: "rel") } dann in eine leere Spalte kommt.
frees-for-card = Das befreit { CARD($card, form: "acc") }, { CARD($card, form: "rel") } dann auf { CARD($onto, form: "acc") } kommt.
digs-for-hidden = Das bringt dich näher an eine verdeckte Karte in Spalte { $column }.
helps-to-empty-column = Das hilft, Spalte { $column } zu leeren.
arranges-for-deal =
    { $moves ->
        [1] Das ordnet die Spalten fürs nächste Austeilen.
       *[other] Das ist einer von { $moves } Zügen, die die Spalten fürs nächste Austeilen ordnen.
    }
first-step-to-a-run = Das ist der erste Schritt, um eine Karte freizulegen oder eine Folge zu vollenden.
longer-run = Das ergibt eine längere farbreine Folge.
must-deal = Das bringt neue Karten, denn kein anderer Zug hilft.
allows-a-deal = Das füllt eine Spalte, sodass du austeilen kannst.

habit-early-deal = Zu früh ausgeteilt
    .tip = Austeilen verbaut jede Spalte. Decke also erst auf, was geht, und ordne deine Folgen nach Farben.
habit-column-given-away = Eine leere Spalte verschenkt
    .tip = Nutze eine leere Spalte zum Sortieren, und fülle sie erst dann auf Dauer, wenn du musst.
habit-broken-run = Eine farbreine Folge zerrissen
    .tip = Lass eine Folge zusammen, außer die freigelegte Karte ist mehr wert.
habit-off-suit = An eine fremde Farbe angelegt, obwohl die eigene frei war
    .tip = Lege zuerst farbrein an: Gemischte Farben lassen sich nicht zusammen verschieben.

habit-early-home = Eine mittlere Karte zu früh ins Ziel gelegt
    .tip = Lass eine Karte liegen, solange eine niedrigere sie zum Anlegen brauchen könnte.
habit-wasted-column = Eine leere Spalte an die falsche Karte vergeben
    .tip = Prüfe vor dem Füllen einer Spalte, welche Karte dabei am meisten freilegt.
habit-emptied-column = Eine Spalte für immer geleert
    .tip = Sie lässt sich nie wieder füllen. Lass also ihre letzte Karte zum Anlegen liegen.
habit-full-cells = Eine Zelle belegt, als nur noch wenige frei waren
    .tip = Bevor du eine der letzten beiden Zellen belegst, überlege, wie sie wieder frei wird.
habit-buried-card = Eine Karte weiter verbaut, die ins Ziel konnte
    .tip = Lege die Karten frei, die im Ziel fehlen, bevor du an ihre Spalten anlegst.
habit-wrong-card = Die falsche von zwei passenden Karten
    .tip = Wenn zwei Karten passen, nimm die, die mehr freilegt.
habit-wrong-dig = In der falschen Spalte gegraben
    .tip = Nutze deine freien Plätze für die Spalte, in der du am schnellsten an eine Karte fürs Ziel kommst.
habit-hasty-draw = Gezogen, statt eine Karte zu spielen
    .tip = Sieh dir vor dem Ziehen den ganzen Tisch an: Die Chance kommt vielleicht nicht wieder.
habit-covered-columns = Zu früh ausgeteilt
    .tip = Austeilen bedeckt jede Spalte. Decke also erst auf, was geht, und lege ins Ziel, was sicher ist.

clears-the-table = Das räumt den Tisch ab.
starts-a-run = Das beginnt eine Kette aus { $count } Karten.
carries-on-the-run =
    { $count ->
        [one] Das setzt die Kette fort, und es folgt noch { $count } Karte.
       *[other] Das setzt die Kette fort, und es folgen noch { $count } Karten.
    }
uncovers-to-climb =
    { $moves ->
        [1] Das legt { CARD($card, form: "acc") } frei, { CARD($card, form: "rel") } als Nächstes dran ist.
       *[other] Das legt { CARD($card, form: "acc") } frei, { CARD($card, form: "rel") } in { $moves } Zügen dran ist.
    }
brings-up-a-place =
    { $draws ->
        [none] Das bringt eine Karte, auf die { CARD($card, form: "nom") } passt.
       *[other] Das bringt nach { $draws }-maligem Ziehen eine Karte, auf die { CARD($card, form: "nom") } passt.
    }
leads-to = Das führt weiter { CARD($card, form: "zu") }.
keep-for-later = Lass { CARD($card, form: "acc") } für eine spätere Kette liegen.
habit-short-run = Eine kurze Kette gewählt, obwohl es eine längere gab
    .tip = Verfolge jeden Weg aufwärts und abwärts bis zum Ende, bevor du eine Karte spielst.
habit-spent-link = Eine Karte gespielt, die einer späteren Kette fehlte
    .tip = Zähle die Werte mit. Hat einer nur noch wenige Nachbarn, hebe sie für ihn auf.
