freecell = FreeCell

freecell-cells = Zellen
    .choice = { $value }
freecell-rules =
    { $cells ->
        [0] Keine Zellen
        [1] Eine Zelle
        [2] Zwei Zellen
        [3] Drei Zellen
       *[4] Vier Zellen
        [5] Fünf Zellen
        [6] Sechs Zellen
    }
freecell-four-cells = Vier Zellen
    .line = Alle Karten liegen offen, und fast jede Verteilung ist lösbar
