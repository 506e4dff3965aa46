help-diagram = Ein Beispiel auf dem Tisch
help-tap = Tippe auf eine Karte, um sie zu spielen. Hat sie mehrere Plätze, leuchten sie auf: Tippe auf einen.
help-drag = Oder schiebe sie dorthin. Doppeltes Tippen legt sie an den besten Platz. Ein Rechtsklick legt alles ins Ziel, was passt.
help-buttons =
    { $canUndo ->
        [yes] „Tipp“ hilft in Schritten: wo du hinsehen sollst, welcher Zug und warum.
       *[no] „Tipp“ zeigt einen Zug. Drücke noch einmal für den Grund.
    }
help-hints-fair = Tipps nutzen nur, was du gesehen hast.
help-hints-win =
    { $game ->
        [peg] Mit den Tipps gewinnst du immer, wenn der Solver es kann, und wenn möglich in der Mitte.
       *[other] Mit den Tipps gewinnst du immer, wenn der Solver es kann.
    }
help-hints-peek =
    { $piece ->
        [tile] Sie kennen die verdeckten Steine, außer du wählst in den Einstellungen „Faire Tipps“.
       *[card] Sie kennen die verdeckten Karten, außer du wählst in den Einstellungen „Faire Tipps“.
    }
help-coach = Im Menü kannst du deinen letzten Zug oder deine Auswahl mit dem Tipp vergleichen, fragen, ob du noch gewinnen kannst, und eine Partie analysieren.
help-auto-complete = „Fertig spielen“ erscheint, wenn der Rest Routine ist, und erledigt ihn für dich.

help-played = Was zählt als gespielte Partie?
help-played-answer = Eine, die du beendest oder nach mindestens einem Zug mit „Neues Spiel“ oder „Von vorn“ aufgibst. Die Seite schließen, einem Link folgen oder das Spiel wechseln ist nie eine Niederlage.
help-kept = Wo werden meine Partien gespeichert?
help-kept-answer = In diesem Browser, auf diesem Gerät. Nichts wird irgendwohin gesendet. Zum Übertragen nutze im Menü „Backup“.
help-offline = Geht das auch offline?
help-offline-answer = Ja, nach dem ersten Besuch. Das Menü zeigt, wann es so weit ist. Zum Installieren wähle im Menü „Installieren“ oder im Browser „Zum Home-Bildschirm“.

keys-enter = Enter
keys-space = Leertaste
keys-escape = Esc
keys-shift = Umschalt+{ $key }
keys-control = Strg+{ $key }

keys-key = Taste
keys-does = Wirkung
keys-off = Kürzel mit Buchstaben und Ziffern sind in den Einstellungen abgeschaltet.
keys-pick-up = Eine Karte aufnehmen oder ablegen. Zweimal schnell legt sie an den besten Platz
keys-move = Über den Tisch bewegen
keys-move-among =
    { $piece ->
        [tile] Nur zu Steinen wechseln, die sich aufnehmen lassen
        [peg] Nur zu Stiften wechseln, die sich aufnehmen lassen
       *[card] Nur zu Karten wechseln, die sich aufnehmen lassen
    }
keys-put-back =
    { $piece ->
        [tile] Den Stein zurücklegen
        [peg] Den Stift zurückstecken
       *[card] Die Karte zurücklegen
    }
keys-auto-complete = Fertig spielen, wenn es angeboten wird
keys-hint = Tipp. Noch einmal für den nächsten Schritt
keys-why-not = Deine Auswahl oder deinen letzten Zug mit dem Tipp vergleichen
keys-list = Diese Liste

keys-draw = Vom Talon ziehen
keys-deal = Vom Talon austeilen
keys-waste = Die oberste Karte der Ablage aufnehmen
keys-reserve = Die oberste Karte der Reserve aufnehmen
keys-columns =
    { $picksUp ->
        [yes] Die Spalten der Reihe nach: eine aufnehmen oder den passenden Teil dort anlegen
       *[no] Die Stapel der Reihe nach: die oberste Karte spielen
    }
keys-peaks = Diese Karte der untersten Reihe spielen oder, wenn sie weg ist, die nächste rechts darüber
keys-cells = Aus einer Zelle aufnehmen oder dort ablegen
keys-home =
    { $cells ->
        [yes] Die aufgenommene Karte oder die oberste dieses Stapels ins Ziel oder in eine Zelle legen
       *[no] Die aufgenommene Karte oder die oberste dieses Stapels ins Ziel legen
    }
keys-best = Die aufgenommene Karte oder die oberste dieser Spalte an den besten Platz legen
keys-play = Eine Karte spielen
