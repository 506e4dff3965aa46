mahjong = Mahjong

mahjong-layout = Figur
    .choice =
        { $value ->
           *[turtle] Schildkröte
            [pagoda] Pagode
            [fortress] Festung
        }
mahjong-rules =
    { $layout ->
       *[turtle] Schildkröte
        [pagoda] Pagode
        [fortress] Festung
    }
mahjong-turtle = Schildkröte
    .line = Der Klassiker, am besten auf breitem Bildschirm
mahjong-pagoda = Pagode
    .line = Große Steine fürs Handy im Hochformat
mahjong-fortress = Festung
    .line = Vier Türme und ein Bergfried, flach genug fürs Handy im Querformat

mahjong-stacked-twins = Die letzten zwei einer Sorte in einem Stapel gelassen
    .tip = Nimm lieber einen Stein vom Stapel als einen, der flach liegt: Sein Zwilling könnte darunter sein.
mahjong-wrong-two = Die falschen zwei von drei freien Steinen
    .tip = Nimm die beiden, die am meisten blockieren, und lass den liegen, der nicht im Weg ist.
mahjong-hasty-pair = Ein Paar genommen, das die anderen beiden brauchten
    .tip = Ein Paar, das wenig befreit, kann warten, bis ein dritter Stein seiner Sorte frei ist.

mahjong-tile =
    { $tile ->
       *[D1] Kreis-Eins
        [D2] Kreis-Zwei
        [D3] Kreis-Drei
        [D4] Kreis-Vier
        [D5] Kreis-Fünf
        [D6] Kreis-Sechs
        [D7] Kreis-Sieben
        [D8] Kreis-Acht
        [D9] Kreis-Neun
        [B1] Bambus-Eins
        [B2] Bambus-Zwei
        [B3] Bambus-Drei
        [B4] Bambus-Vier
        [B5] Bambus-Fünf
        [B6] Bambus-Sechs
        [B7] Bambus-Sieben
        [B8] Bambus-Acht
        [B9] Bambus-Neun
        [C1] Zeichen-Eins
        [C2] Zeichen-Zwei
        [C3] Zeichen-Drei
        [C4] Zeichen-Vier
        [C5] Zeichen-Fünf
        [C6] Zeichen-Sechs
        [C7] Zeichen-Sieben
        [C8] Zeichen-Acht
        [C9] Zeichen-Neun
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
        [S4] Jahreszeit Winter
    }
    .nom =
        { $tile ->
           *[D1] die Kreis-Eins
            [D2] die Kreis-Zwei
            [D3] die Kreis-Drei
            [D4] die Kreis-Vier
            [D5] die Kreis-Fünf
            [D6] die Kreis-Sechs
            [D7] die Kreis-Sieben
            [D8] die Kreis-Acht
            [D9] die Kreis-Neun
            [B1] die Bambus-Eins
            [B2] die Bambus-Zwei
            [B3] die Bambus-Drei
            [B4] die Bambus-Vier
            [B5] die Bambus-Fünf
            [B6] die Bambus-Sechs
            [B7] die Bambus-Sieben
            [B8] die Bambus-Acht
            [B9] die Bambus-Neun
            [C1] die Zeichen-Eins
            [C2] die Zeichen-Zwei
            [C3] die Zeichen-Drei
            [C4] die Zeichen-Vier
            [C5] die Zeichen-Fünf
            [C6] die Zeichen-Sechs
            [C7] die Zeichen-Sieben
            [C8] die Zeichen-Acht
            [C9] die Zeichen-Neun
            [EW] der Ostwind
            [SW] der Südwind
            [WW] der Westwind
            [NW] der Nordwind
            [RD] der Rote Drache
            [GD] der Grüne Drache
            [WD] der Weiße Drache
            [F1] die Pflaumenblüte
            [F2] die Orchideenblüte
            [F3] die Chrysanthemenblüte
            [F4] die Lotusblüte
            [S1] die Jahreszeit Frühling
            [S2] die Jahreszeit Sommer
            [S3] die Jahreszeit Herbst
            [S4] die Jahreszeit Winter
        }
    .acc =
        { $tile ->
           *[D1] die Kreis-Eins
            [D2] die Kreis-Zwei
            [D3] die Kreis-Drei
            [D4] die Kreis-Vier
            [D5] die Kreis-Fünf
            [D6] die Kreis-Sechs
            [D7] die Kreis-Sieben
            [D8] die Kreis-Acht
            [D9] die Kreis-Neun
            [B1] die Bambus-Eins
            [B2] die Bambus-Zwei
            [B3] die Bambus-Drei
            [B4] die Bambus-Vier
            [B5] die Bambus-Fünf
            [B6] die Bambus-Sechs
            [B7] die Bambus-Sieben
            [B8] die Bambus-Acht
            [B9] die Bambus-Neun
            [C1] die Zeichen-Eins
            [C2] die Zeichen-Zwei
            [C3] die Zeichen-Drei
            [C4] die Zeichen-Vier
            [C5] die Zeichen-Fünf
            [C6] die Zeichen-Sechs
            [C7] die Zeichen-Sieben
            [C8] die Zeichen-Acht
            [C9] die Zeichen-Neun
            [EW] den Ostwind
            [SW] den Südwind
            [WW] den Westwind
            [NW] den Nordwind
            [RD] den Roten Drachen
            [GD] den Grünen Drachen
            [WD] den Weißen Drachen
            [F1] die Pflaumenblüte
            [F2] die Orchideenblüte
            [F3] die Chrysanthemenblüte
            [F4] die Lotusblüte
            [S1] die Jahreszeit Frühling
            [S2] die Jahreszeit Sommer
            [S3] die Jahreszeit Herbst
            [S4] die Jahreszeit Winter
        }
mahjong-place = Reihe { $down }, Spalte { $across }
# A pair follows a colon, so its tiles need no case.
mahjong-twins = { $tile } ({ $here }) und der Zwilling ({ $there })
mahjong-two = { $tile } ({ $here }) und { $other } ({ $there })

mahjong-stack =
    { $free ->
        [yes]
            { $high ->
                [1] Reihe { $down }, Spalte { $across }
               *[other] Reihe { $down }, Spalte { $across }, Höhe { $high }
            }
       *[no]
            { $high ->
                [0] Reihe { $down }, Spalte { $across }
                [1] Reihe { $down }, Spalte { $across }, blockiert
               *[other] Reihe { $down }, Spalte { $across }, Höhe { $high }, blockiert
            }
    }
mahjong-removed = entfernt
mahjong-tiles =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
mahjong-pairs =
    { $count ->
        [one] { $count } Paar frei
       *[other] { $count } Paare frei
    }
mahjong-shuffle-button = Mischen

mahjong-pair = Paar entfernen: { $pair }
mahjong-shuffle = Die Steine mischen
mahjong-paired =
    { $twins ->
        [yes] Paar entfernt: { $tile }.
       *[no] Paar entfernt: { $tile } und { $other }.
    }
mahjong-freed = Jetzt frei: { $tiles }.
mahjong-shuffled =
    Die { $tiles } Steine sind gemischt und lassen sich jetzt abräumen. { $pairs ->
        [one] { $pairs } Paar frei.
       *[other] { $pairs } Paare frei.
    }
mahjong-dead-end =
    { $pairs ->
        [0] Keine zwei freien Steine passen zusammen.
       *[other] Jedes Paar ließe einen zu hohen Stapel übrig.
    } Nach dem Mischen lässt sich der Rest abräumen.
mahjong-cleared-with = Mit { $shuffles }-maligem Mischen abgeräumt.

mahjong-tile-gone = Dieser Stein ist schon entfernt
mahjong-tile-hidden = Dieser Stein liegt unter einem anderen
mahjong-tile-covered = { CAP(FORM($tile, form: "nom")) } liegt unter einem Stein
mahjong-tile-blocked = { CAP(FORM($tile, form: "nom")) } ist auf beiden Seiten blockiert
mahjong-needs =
    { $like ->
       *[twin] { CAP(FORM($tile, form: "nom")) } braucht einen gleichen Stein
        [flower] { CAP(FORM($tile, form: "nom")) } braucht eine andere Blume
        [season] { CAP(FORM($tile, form: "nom")) } braucht eine andere Jahreszeit
    }
mahjong-pick-a-match = Wähle ein Gegenstück für { FORM($tile, form: "acc") }
mahjong-no-match = Für { FORM($tile, form: "acc") } ist kein Gegenstück frei
mahjong-removed-pile = Hierher kommen die entfernten Paare
mahjong-over = Das Spiel ist aus
mahjong-no-dead-end = Mischen geht nur in einer Sackgasse, und es gibt noch ein Paar
mahjong-beyond-shuffle = Zu viele Steine liegen in einem Stapel, da hilft kein Mischen

mahjong-not-a-move = { $move } ist kein Zug: Schreibe zwei Stapel, etwa a4+o4, oder shuffle
mahjong-no-stack =
    { $layout ->
       *[turtle] Die Schildkröte hat keinen Stapel { $stack }
        [pagoda] Die Pagode hat keinen Stapel { $stack }
        [fortress] Die Festung hat keinen Stapel { $stack }
    }
mahjong-empty-stack = Auf { $stack } liegt kein Stein mehr
mahjong-not-a-tile = Es gibt keinen Stein { $tile }: Steine schreibt man wie D1, EW oder F4
mahjong-set-size = Mahjong braucht { $needed } Steine, nicht { $given }
mahjong-set-extra = Den Stein { $tile } gibt es im Spiel { $needed }-mal, nicht { $given }-mal

mahjong-clears = Das räumt den Tisch ab.
mahjong-is-safe =
    { $left ->
        [2] Das ist sicher, denn es sind die letzten zwei ihrer Sorte.
       *[4] Das ist sicher, denn alle vier dieser Sorte sind frei.
    }
mahjong-frees-none =
    { $uncovered ->
       *[0] Damit sind zwei Steine weniger abzuräumen.
        [1] Das deckt einen Stein auf.
        [2] Das deckt zwei Steine auf.
    }
mahjong-frees-one =
    { $uncovered ->
       *[0] Das befreit { FORM($tile, form: "acc") }.
        [1] Das deckt einen Stein auf und befreit { FORM($tile, form: "acc") }.
        [2] Das deckt zwei Steine auf und befreit { FORM($tile, form: "acc") }.
    }
mahjong-frees-two =
    { $uncovered ->
       *[0] Das befreit { FORM($tile, form: "acc") } und { FORM($other, form: "acc") }.
        [1] Das deckt einen Stein auf und befreit { FORM($tile, form: "acc") } und { FORM($other, form: "acc") }.
        [2] Das deckt zwei Steine auf und befreit { FORM($tile, form: "acc") } und { FORM($other, form: "acc") }.
    }
mahjong-frees-twins =
    { $uncovered ->
       *[0] Das befreit zwei gleiche Steine.
        [1] Das deckt einen Stein auf und befreit zwei gleiche Steine.
        [2] Das deckt zwei Steine auf und befreit zwei gleiche Steine.
    }
mahjong-frees-many =
    { $uncovered ->
       *[0] Das befreit { $count } Steine.
        [1] Das deckt einen Stein auf und befreit { $count } Steine.
        [2] Das deckt zwei Steine auf und befreit { $count } Steine.
    }

mahjong-frees-for-next = Das befreit { FORM($tile, form: "acc") } für das nächste Paar.
mahjong-keep = Hebe { FORM($tile, form: "acc") } ({ $here }) für den vierten Stein dieser Sorte auf.
mahjong-left-stacked = So blieben die anderen zwei dieser Sorte in einem Stapel.
mahjong-win-pairs = Zum Sieg führt dieses Paar: { $pair }.
mahjong-win-waits = Für den Sieg wartet jeder der beiden auf ein Gegenstück, das noch nicht frei war.
