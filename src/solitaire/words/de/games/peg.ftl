peg = Solohalma

peg-board = Brett
    .choice =
        { $value ->
           *[english] Englisch
            [european] Europäisch
            [triangle] Dreieck
        }
peg-rules =
    { $board ->
       *[english] Englisch
        [european] Europäisch
        [triangle] Dreieck
    }
peg-english = Englisch
    .line = Ein Kreuz aus 33 Löchern. Versuche, in der Mitte zu enden
peg-european = Europäisch
    .line = 37 Löcher, und viel schwerer zu lösen
peg-triangle = Dreieck
    .line = 15 Löcher, für eine schnelle Partie

peg-stranded-peg = Einen Stift allein gelassen
    .tip = Achte vor dem Sprung darauf, dass die zurückbleibenden Stifte noch einen Nachbarn haben.
peg-into-corner = Ein Sprung in eine Ecke
    .tip = Ein Stift in der Ecke lässt sich nicht überspringen und kommt nur mit einem zweiten heraus.
peg-outward-jump = Ein Sprung von der Mitte weg
    .tip = Springe möglichst nach innen: Vom Rand führen nur wenige Wege zurück.
peg-edge-left-late = In der Mitte gespielt, während der Rand wartete
    .tip = Räume die äußeren Stifte ab, solange sie noch Nachbarn zum Springen haben.

peg-hole =
    { $centre ->
        [yes] { $hole }, die Mitte
       *[no] { $hole }
    }
peg-can-jump = { $hole }, kann nach { OR($to) } springen
peg-tray = Schale
peg-taken =
    { $taken ->
        [one] { $taken } Stift geschlagen, { $left } übrig
       *[other] { $taken } Stifte geschlagen, { $left } übrig
    }

peg-jump = Von { $hole } nach { $to } springen
peg-jumped =
    Von { $hole } über { $over } nach { $to } gesprungen. { $pegs ->
        [one] Noch { $pegs } Stift.
       *[other] Noch { $pegs } Stifte.
    }
peg-stuck = { $pegs } Stifte sind übrig, und keiner kann springen.
peg-ends = Der letzte Stift steckt in { $hole }.
peg-ends-in-centre = Der letzte Stift steckt in der Mitte: ein perfekter Schluss.
peg-ends-at-start = Der letzte Stift steckt in { $hole }, genau dem Loch, das am Anfang leer war.
peg-ends-at-side = Der letzte Stift steckt in { $hole }. Andersherum endet der letzte Sprung in der Mitte.

peg-not-a-move = { $move } ist kein Zug: Schreibe etwa d2-d4
peg-no-hole = Dieses Brett hat kein Loch { $hole }
peg-diagonal = Ein Stift kann nicht diagonal springen
peg-not-a-jump = Ein Stift springt gerade über einen anderen in das Loch direkt dahinter
peg-none-there = In { $hole } steckt kein Stift
peg-hole-filled = In { $hole } steckt schon ein Stift
peg-none-to-jump = In { $hole } steckt kein Stift zum Überspringen
peg-pick-a-peg = Wähle erst einen Stift und dann sein Loch
peg-pick-a-hole = Wähle ein Loch für diesen Stift
peg-in-tray = Die Stifte in der Schale sind aus dem Spiel
peg-nowhere-to-land = Dieser Stift hat kein leeres Loch zum Landen
peg-no-neighbour = Dieser Stift hat keinen Nachbarn zum Überspringen
peg-start-no-hole =
    { $board ->
       *[english] Das englische Brett hat kein Loch { $hole }: Nenne die Löcher mit Stiften, etwa c3 d4
        [european] Das europäische Brett hat kein Loch { $hole }: Nenne die Löcher mit Stiften, etwa c3 d4
        [triangle] Das dreieckige Brett hat kein Loch { $hole }: Nenne die Löcher mit Stiften, etwa c3 d4
    }
peg-start-twice = Das Loch { $hole } ist zweimal genannt
peg-start-size = Eine Startstellung braucht mindestens zwei Stifte und ein leeres Loch

peg-only-jump = Das ist der einzige Sprung.
peg-leaves-fewest =
    { $pegs ->
        [one] Damit kann { $pegs } Stift übrig bleiben, weniger geht nicht.
       *[other] Damit können { $pegs } Stifte übrig bleiben, weniger geht nicht.
    }
peg-out-of-corner = Das holt einen Stift aus einer Ecke.
peg-keeps-together = Das hält die Stifte am besten beisammen und aus den Ecken heraus.

peg-wins =
    { $centre ->
        [yes]
            { $jumps ->
                [1] Das gewinnt in der Mitte.
               *[other] Das beginnt eine Kette aus { $jumps } Sprüngen, die in der Mitte gewinnt.
            }
       *[no]
            { $jumps ->
                [1] Das gewinnt.
               *[other] Das beginnt eine Kette aus { $jumps } Sprüngen, die gewinnt.
            }
    }
peg-begins-run = Das beginnt eine Kette aus { $jumps } Sprüngen mit einem Stift.
peg-frees-corner = Das holt einen Stift aus einer Ecke, wo er nie übersprungen werden könnte.
peg-joins-lone-peg = Das gibt dem einzelnen Stift in { $hole } einen Nachbarn.
peg-lines-up = Von dort kann der Stift weiterspringen, nach { $to }.
peg-sets-up-jump =
    { $there ->
        [yes] Das bringt den Stift dorthin, wo ihn der Stift in { $hole } überspringen kann.
       *[no] Das bringt den Stift dorthin, wo ihn ein Stift von { $hole } aus überspringen kann.
    }
peg-clears-hole =
    { $there ->
        [yes] Das macht { $to } frei, damit der Stift aus { $hole } dort landen kann.
       *[no] Das macht { $to } frei, damit ein Stift von { $hole } aus dort landen kann.
    }
peg-needed-later = Das bringt den Stift dorthin, wo er in { $jumps } Sprüngen gebraucht wird.
