gin-rummy = Gin Rummy

gin-rules =
    { $level ->
        [casual] Locker
       *[strong] Stark
        [expert] Profi
    }{ $goal ->
        [100] { "" }
       *[other] , bis { $goal }
    }{ $oklahoma ->
        [yes] , Oklahoma
       *[other] { "" }
    }
gin-rule-oklahoma = Klopfen bis
    .choice =
        { $value ->
           *[no] 10 Punkte
            [yes] Startkarte (Oklahoma)
        }

gin-set =
    { $count ->
       *[3] drei { RANK($rank, form: "plural") }
        [4] vier { RANK($rank, form: "plural") }
    }
gin-run = { RANK($low) } bis { CARD($high, form: "in-suit") }

gin-group =
    { $kind ->
        [set] Satz
        [run] Folge
        [laid-off] Angelegt
        [known] Hat
       *[deadwood] Rest
    }
gin-in = Meldung: { $meld }
gin-unmelded =
    { $kind ->
        [laid-off] angelegt
       *[deadwood] Rest
    }
gin-new-card =
    { $action ->
        [take] gerade genommen
       *[draw] gerade gezogen
    }
gin-seat-deadwood = Rest { $deadwood }
gin-seat-action =
    { $action ->
       *[draw] hat gezogen
        [take] hat genommen
        [pass] hat gepasst
    }
gin-limit =
    { $most ->
        [0] Nur Gin
       *[other] Klopfen bis { $most }
    }{ $doubled ->
        [yes] , zählt doppelt
       *[no] { "" }
    }
gin-take-it = Nehmen
gin-pass-button = Passen
gin-discard-button = Abwerfen
gin-knock-button = Klopfen
gin-gin-button = Gin!

gin-take-or-pass = Nimm die offene Karte oder passe
gin-both-passed = Beide haben gepasst: Zieh vom Talon
gin-draw-or-take = Zieh eine Karte oder nimm die offene
gin-last-turn = Letzter Zug.
gin-to-discard = Wirf eine Karte ab
gin-can-knock =
    { $deadwood ->
        [0] Gin! Wähle deinen Abwurf
       *[other] Du kannst mit { $deadwood } klopfen: Wähle den Abwurf
    }

gin-take = { CAP(CARD($card, form: "acc")) } nehmen
gin-pass = { CAP(CARD($card, form: "bei")) } passen
gin-discard = { CAP(CARD($card, form: "acc")) } abwerfen
gin-knock = { CAP(CARD($card, form: "acc")) } abwerfen und klopfen
gin-go-gin = { CAP(CARD($card, form: "acc")) } abwerfen und Gin melden

gin-passes =
    { $seat ->
        [you] Du passt { CARD($card, form: "bei") }.
       *[other] { SEAT($seat) } passt { CARD($card, form: "bei") }.
    }
gin-draws = { SEAT($seat) } zieht vom Talon.
gin-takes = { SEAT($seat) } nimmt { CARD($card, form: "acc") }.
gin-you-draw =
    { $action ->
        [take] Du nimmst { CARD($card, form: "acc") }.
       *[draw] Du ziehst { CARD($card, form: "acc") }.
    }
gin-you-meld =
    { $action ->
        [take] Du nimmst { CARD($card, form: "acc") } und hast damit { $meld }.
       *[draw] Du ziehst { CARD($card, form: "acc") } und hast damit { $meld }.
    }
gin-discards =
    { $seat ->
        [you] Du wirfst { CARD($card, form: "acc") } ab.
       *[other] { SEAT($seat) } wirft { CARD($card, form: "acc") } ab.
    }
gin-deadwood = Rest: { $deadwood }.
gin-shows =
    { $seat ->
        [you]
            { $count ->
                [0] Du zeigst keine Meldung.
               *[other] Du zeigst { $melds }.
            }
       *[other]
            { $count ->
                [0] { SEAT($seat) } zeigt keine Meldung.
               *[other] { SEAT($seat) } zeigt { $melds }.
            }
    }
gin-lays-off =
    { $seat ->
        [you] Du legst { CARD($cards, form: "acc") } an.
       *[other] { SEAT($seat) } legt { CARD($cards, form: "acc") } an.
    }

gin-goes-gin =
    { $seat ->
        [you] Du meldest Gin und bekommst { $bonus } plus { $against } für den Rest.
       *[other] { SEAT($seat) } meldet Gin und bekommt { $bonus } plus { $against } für den Rest.
    }
gin-wins =
    { $seat ->
        [you] Du klopfst mit { $deadwood } gegen { $against } und bekommst { $points }.
       *[other] { SEAT($seat) } klopft mit { $deadwood } gegen { $against } und bekommt { $points }.
    }
gin-knocks =
    { $seat ->
        [you] Du klopfst mit { $deadwood }.
       *[other] { SEAT($seat) } klopft mit { $deadwood }.
    }
gin-undercuts =
    { $seat ->
        [you] Du unterbietest mit { $deadwood } und bekommst { $points }.
       *[other] { SEAT($seat) } unterbietet mit { $deadwood } und bekommt { $points }.
    }
gin-doubled = Pik als Startkarte verdoppelt das auf { $points }.
gin-drawn-hand = Im Talon liegen nur noch zwei Karten, also endet die Runde unentschieden.

gin-not-a-move = { $move } ist kein Zug: Schreibe draw, take, pass, 7h oder knock-7h
gin-drawn-already = Du hast schon gezogen: Wirf jetzt ab
gin-straight-back = Die eben genommene Karte darf nicht sofort zurück
gin-too-much =
    { $most ->
        [0] So bleibt ein Rest von { $deadwood }: Diese Runde kannst du nur mit Gin beenden
       *[other] So bleibt ein Rest von { $deadwood }: Klopfen geht mit höchstens { $most }
    }
gin-pick-discard-first = Wähle zuerst die Karte zum Abwerfen
gin-pick-a-card = Lege eine Karte aus deiner Hand auf die Ablage

gin-must-draw = Etwas anderes geht nicht, denn ihr habt beide gepasst.
gin-leaves =
    { $melds ->
        [yes] Damit lässt du { CARD($card, form: "acc") } liegen, { CARD($card, form: "rel") } zwar eine Meldung ergäbe, aber zu wenig bringt.
       *[no] Damit lässt du { CARD($card, form: "acc") } liegen, { CARD($card, form: "rel") } mit deinen Karten keine Meldung ergibt.
    }
gin-makes-meld =
    { $ending ->
       *[none] Das ergibt { $meld }.
        [knock] Das ergibt { $meld }, und du kannst klopfen.
        [gin] Das ergibt { $meld }, und du hast Gin.
    }
gin-allows =
    { $ending ->
       *[knock] Damit kannst du klopfen.
        [gin] Damit hast du Gin.
    }
gin-cuts-deadwood =
    { $outs ->
        [0] Das senkt deinen Rest auf { $deadwood }, sobald { CARD($card, form: "nom") } weg ist.
        [one] Das senkt deinen Rest auf { $deadwood }, sobald { CARD($card, form: "nom") } weg ist, und { $outs } ungesehene Karte ergäbe mit der neuen eine Meldung.
       *[other] Das senkt deinen Rest auf { $deadwood }, sobald { CARD($card, form: "nom") } weg ist, und { $outs } ungesehene Karten ergäben mit der neuen eine Meldung.
    }
gin-takes-chances =
    { $outs ->
        [0] Das ist mehr wert als eine unbekannte Karte.
        [one] Das bringt dir eine Karte, mit der { $outs } ungesehene Karte eine Meldung ergäbe.
       *[other] Das bringt dir eine Karte, mit der { $outs } ungesehene Karten eine Meldung ergäben.
    }

gin-ends-hand = Das beendet die Runde mit einem Rest von nur { $deadwood }.
gin-earns-bonus = Das bringt { $bonus } plus den ganzen Rest von Nord und ist nicht zu unterbieten.
gin-leaves-least = Damit bleibt ein Rest von { $deadwood }, weniger geht nicht.
gin-keeps =
    { $outs ->
        [one] Damit behältst du { CARD($card, form: "acc") }, { CARD($card, form: "rel") } mit { $outs } ungesehenen Karte eine Meldung ergäbe.
       *[other] Damit behältst du { CARD($card, form: "acc") }, { CARD($card, form: "rel") } mit jeder von { $outs } ungesehenen Karten eine Meldung ergäbe.
    }
gin-is-safer = Das ist sicherer als { CARD($card, form: "nom") }, { CARD($card, form: "rel-acc") } Nord eher brauchen kann.
gin-keeps-chances = Damit bleibt ein Rest von { $deadwood }, mit guten Chancen für die nächsten Karten.
gin-is-dead = Das ist sicher: Nord kann keine zwei Karten haben, die damit eine Meldung ergeben.
gin-waits-for-gin =
    { $outs ->
        [one] Damit spielst du weiter auf Gin, wozu dir { $outs } ungesehene Karte verhelfen würde.
       *[other] Damit spielst du weiter auf Gin, wozu dir { $outs } ungesehene Karten verhelfen würden.
    }
gin-waits = Damit spielst du mit einem Rest von { $deadwood } weiter: Klopfen bringt jetzt vielleicht wenig oder wird unterboten.

gin-odds =
    { $event ->
       *[hand] Chance, die Runde zu gewinnen
        [gin] Chance auf Gin
        [undercut] Chance, Nord zu unterbieten
        [their-undercut] Risiko, unterboten zu werden
        [fed] Risiko, dass Nord deinen Abwurf nimmt
        [their-gin] Risiko, dass Nord Gin meldet
    }: { $yours } % mit deinem Zug, { $better } % mit dem besseren.
