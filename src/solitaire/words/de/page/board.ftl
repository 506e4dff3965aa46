board-name = Tisch
board-card = { CAP(CARD($card)) }
board-peg = Stift
board-piece = { $piece }, { JOIN($where, with: ", ") }
board-pile =
    { $cards ->
        [0] { CAP($pile) }, leer
       *[other]
            { $backs ->
                [0] { CAP($pile) }
               *[other] { CAP($pile) }, { $backs } verdeckt
            }
    }
board-pile-awaits = { CAP($pile) }, leer, wartet auf { CARD($card, form: "acc") }
board-pile-noted = { CAP($pile) }, { $note }
board-control = { $control }. { $pile }
board-draw = Ziehen
board-recycle = Wenden
board-try-pagoda = Hochformat? Probiere die Pagode

board-picked-up = Aufgenommen: { $piece }. { $prompt }
board-put-back = Zurückgelegt.
board-prompt-place = Wähle einen Platz.
board-prompt-partner = Wähle den Partner.
board-prompt-match = Wähle das Gegenstück.
board-prompt-hole = Wähle ein Loch.
board-prompt-pass = Wähle drei und drücke dann „abgeben“.
board-prompt-discard = Wirf die Karte jetzt ab, oder klopfe, wenn du kannst.
board-prompt-suit = Wünsche dir jetzt eine Farbe.

board-tile-number =
    { $number ->
        [1] Eins
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
       *[9] Neun
    }
board-tile-suited =
    { $suit ->
        [D] Kreis-{ $number }
        [B] Bambus-{ $number }
       *[C] Zeichen-{ $number }
    }
board-tile-honour =
    { $tile ->
        [EW] Ostwind
        [SW] Südwind
        [WW] Westwind
        [NW] Nordwind
        [RD] Roter Drache
        [GD] Grüner Drache
        [WD] Weißer Drache
        [F1] Pflaumenblüte
        [F2] Orchideenblüte
        [F3] Chrysanthemenblüte
        [F4] Lotusblüte
        [S1] Jahreszeit Frühling
        [S2] Jahreszeit Sommer
        [S3] Jahreszeit Herbst
       *[S4] Jahreszeit Winter
    }
