compare-same = Genau das ist der Tipp.
compare-comes-anyway = Das ist genauso gut: Dieser Zug käme ohnehin bald als Tipp.
compare-wins-too = Das ist genauso gut: Die Partie ist weiter zu gewinnen.
compare-alike = Nach dem, was du siehst, ist keiner der Züge klar besser.
compare-slower =
    { $moves ->
        [one] Das gewinnt auch, aber der Tipp erreicht dieselbe Stellung { $moves } Zug früher.
       *[other] Das gewinnt auch, aber der Tipp erreicht dieselbe Stellung { $moves } Züge früher.
    }
compare-safer =
    { $hint ->
       *[yes] Das kann noch gewinnen, aber nach dem, was du siehst, ist der Tipp sicherer: Er gewinnt zu { $other } %, dein Zug zu { $yours } %.
        [no] Das gewinnt auch und ist nach dem, was du siehst, sicherer: Dein Zug gewinnt zu { $yours } %, der Tipp zu { $other } %.
    }
compare-worse = Nach dem, was du siehst, ist das schlechter: Dein Zug gewinnt zu { $yours } %, der Tipp zu { $other } %.
compare-better = Nach dem, was du siehst, ist das besser: Dein Zug gewinnt zu { $yours } %, der Tipp zu { $other } %.
compare-only-it-is-proved = Das gewinnt. Vom Tipp konnte der Solver das nicht sagen.
compare-loses =
    { $rescue ->
       *[none]
            { $sure ->
               *[yes] Das kostet die Partie.
                [no] Danach ist die Partie verloren. Vielleicht ist sie es schon jetzt.
            }
        [shuffle] Danach ist die Partie ohne Mischen nicht zu gewinnen.
    }
compare-already-lost =
    { $rescue ->
       *[none] Keiner der beiden Züge gewinnt: Die Partie ist schon verloren.
        [shuffle] Keiner der beiden Züge gewinnt ohne Mischen.
    }
compare-unsure =
    { $wins ->
       *[yes] Unklar. Der Tipp gewinnt, von diesem Zug kann der Solver es nicht sagen.
        [no] Unklar. Der Solver kann nicht sagen, ob einer der beiden Züge gewinnt.
    }

compare-no-move =
    { $piece ->
       *[card] Für diese Karte gibt es keinen Zug. { $why }.
        [tile] { $why }.
        [peg] { $why }.
    }
needs-a-card =
    { $build ->
       *[colours]
            { $red ->
                [yes] Zum Anlegen fehlt ihr { RANK($rank, form: "red") }
               *[no] Zum Anlegen fehlt ihr { RANK($rank, form: "black") }
            }
        [suit] Zum Anlegen fehlt ihr { CARD($card, form: "nom") }
        [any] Zum Anlegen fehlt ihr { RANK($rank, form: "nom") }
    }
needs-a-gap =
    { $fills ->
       *[yes] Sie braucht eine leere Spalte
        [no] Ein König kann nur ins Ziel
    }

compare-nothing =
    { $piece ->
       *[card] Mach erst einen Zug oder nimm eine Karte auf, und frag dann
        [tile] Mach erst einen Zug oder nimm einen Stein auf, und frag dann
        [peg] Mach erst einen Zug oder nimm einen Stift auf, und frag dann
    }
compare-was-stuck = Dort half kein Zug mehr, also gibt es keinen Tipp zum Vergleichen
