puzzle-about =
    { $kind ->
       *[easy] Leichtes Rätsel
        [medium] Mittleres Rätsel
        [hard] Schweres Rätsel
        [again] Noch einmal
        [own] Aus deiner Partie
    }
puzzle-task =
    { $own ->
       *[no] Der naheliegende Zug verliert. Finde einen Weg, der noch gewinnen kann.
        [yes] Hier lag dein Fehler. Finde einen besseren Weg.
    }
puzzle-onward = Gut. Weiter so.
puzzle-loses = Das verliert. { $harm }
puzzle-worse = Es geht besser. { $harm }
puzzle-lower-chance = Damit bleibt eine Gewinnchance von { $yours } %, möglich waren { $other } %.
puzzle-unlucky = Gute Idee, aber die verdeckten Karten liegen ungünstig. Suche einen anderen Weg.
puzzle-undecided = Der Solver kann nicht sagen, ob das gewinnt. Suche einen anderen Weg.
puzzle-moral =
    { $solved ->
       *[yes] Gelöst!
        [no] Das ist die Lösung.
    } { $own ->
       *[no] Die Falle war „{ $move }“.
        [yes] Dein Zug war „{ $move }“.
    } { $harm }

puzzle-stock =
    { $count ->
        [0] Du kennst keine Karte im Talon.
       *[other] Ablage und Talon, in der Reihenfolge eines Durchgangs: { JOIN($cards, with: "; ") }.
    }
puzzle-stock-card =
    { $comes ->
       *[yes] { CARD($card) }
        [no] { CARD($card) }, nicht erreichbar
    }

idea-last-cell = Die letzte Zelle an die falsche Karte vergeben
idea-column-not-regained = Eine leere Spalte, die nicht wieder frei wird
idea-stock-order = Eine Karte genommen, die den Talon durcheinanderbringt
idea-wrong-place = Der falsche von zwei passenden Plätzen
idea-covered-card = Eine Karte verbaut, die vorher wegmusste
