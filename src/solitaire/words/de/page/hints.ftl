hint-show = Zeigen
hint-why = Warum?

hint-look =
    { $piece ->
       *[card] Sieh dir diese Karte an.
        [tile] Sieh dir diesen Stein an.
        [peg] Sieh dir diesen Stift an.
    }
hint-look-at = Sieh dir das an: { $piece }.
hint-again-for-move = Noch einmal „Tipp“ zeigt den Zug.
hint-again-for-why = Noch einmal „Tipp“ nennt den Grund.

why-not = Warum nicht so?
why-not-last = Warum nicht mein letzter Zug?
why-not-yours = Dein Zug
why-not-hint = Tipp
why-not-hint-because = Tipp: { $reason }
why-not-take-back = Zurücknehmen
why-not-said-yours = Dein Zug: { $move }.
why-not-said-hint = Der Tipp: { $move }.
