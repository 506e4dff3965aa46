hearts = Hearts

hearts-rules =
    { $level ->
        [casual] Locker
       *[strong] Stark
        [expert] Profi
    }{ $goal ->
        [100] { "" }
       *[other] , bis { $goal }
    }{ $jack ->
        [yes] , Karo-Bube
       *[other] { "" }
    }{ $queen ->
        [yes] , Dame macht Herz frei
       *[other] { "" }
    }
hearts-rule-jack = Karo-Bube
    .choice =
        { $value ->
           *[no] Normal
            [yes] Zählt −10
        }
hearts-rule-queen = Herz wird frei durch
    .choice =
        { $value ->
           *[no] Ein Herz
            [yes] Auch die Dame
        }

hearts-passed-to = an { SEAT($seat, form: "acc") } abgegeben
hearts-played-by =
    { $led ->
        [yes] von { SEAT($seat, form: "dat") } ausgespielt
       *[no] von { SEAT($seat, form: "dat") } gespielt
    }
hearts-taken-by =
    { $last ->
        [yes] letzter Stich, ging an { SEAT($seat, form: "acc") }
       *[no] ging an { SEAT($seat, form: "acc") }
    }
hearts-winning-card = macht den Stich
hearts-seat-points =
    { $how ->
        [over] bekam { $points }
        [gain] { $points }
       *[loss] +{ $points }
    }
hearts-button =
    { $way ->
       *[left] An West abgeben
        [across] An Nord abgeben
        [right] An Ost abgeben
    }
hearts-arrow =
    { $way ->
       *[left] ←
        [across] ↑
        [right] →
    }
hearts-choose-for = Wähle drei Karten für { SEAT($seat, form: "acc") }
hearts-last-trick-sign = Letzter Stich
hearts-recalled =
    { $took ->
        [yes] Stich an { SEAT($seat, form: "acc") }
       *[no] { SEAT($seat) }
    }
hearts-suit-sign = Herz
hearts-suit-state =
    { $broken ->
        [yes] frei
       *[no] gesperrt
    }

hearts-to-pass =
    { $way ->
       *[left] Gib drei Karten nach links an { SEAT($seat, form: "acc") }
        [across] Gib drei Karten an { SEAT($seat, form: "acc") } gegenüber
        [right] Gib drei Karten nach rechts an { SEAT($seat, form: "acc") }
    }
hearts-to-lead =
    { $first ->
        [yes] Spiele die Kreuz-Zwei aus
       *[no] Du spielst aus
    }
hearts-to-follow = Spiele { SUIT($suit) }
hearts-to-discard =
    { $first ->
        [yes] Kein { SUIT($suit) }: Wirf eine Karte ab
       *[no] Kein { SUIT($suit) }: Spiele, was du willst
    }
hearts-passed-you = Die markierten Karten kommen von { SEAT($seat, form: "dat") }.
hearts-hold-hand = Diesmal wird nichts abgegeben.

hearts-pass = { CAP(CARD($cards, form: "acc")) } abgeben
hearts-you-pass = Du gibst { CARD($cards, form: "acc") } an { SEAT($to, form: "acc") } ab.
hearts-passes = { SEAT($seat) } gibt drei Karten an { SEAT($to, form: "acc") } ab.
hearts-you-receive = Du bekommst { CARD($cards, form: "acc") }.
hearts-leads =
    { $seat ->
        [you] Du spielst { CARD($card, form: "acc") } aus.
       *[other] { SEAT($seat) } spielt { CARD($card, form: "acc") } aus.
    }
hearts-now-broken = Herz ist jetzt frei.
hearts-takes =
    { $seat ->
        [you]
            { $points ->
                [0] Du machst den Stich.
                [one] Du machst den Stich, mit { $points } Punkt.
               *[other] Du machst den Stich, mit { $points } Punkten.
            }
       *[other]
            { $points ->
                [0] { SEAT($seat) } macht den Stich.
                [one] { SEAT($seat) } macht den Stich, mit { $points } Punkt.
               *[other] { SEAT($seat) } macht den Stich, mit { $points } Punkten.
            }
    }
hearts-moon =
    { $seat ->
        [you] Du schaffst den Durchmarsch!
       *[other] { SEAT($seat) } schafft den Durchmarsch!
    } Die anderen bekommen je { $points }.
hearts-jack-taken = Der Karo-Bube geht an { SEAT($seat, form: "acc") }.
hearts-points-taken = Kassierte Punkte: { $shares }.

hearts-seat-card =
    { $spoken ->
        [yes] { SEAT($seat) }, { CARD($card) }.
       *[no] { SEAT($seat) } { $card }
    }
hearts-trick = Dieser Stich: { SENTENCES($plays) }
hearts-last-trick = Letzter Stich: { SENTENCES($plays) }
hearts-no-lead = Es wurde noch nicht ausgespielt
hearts-no-trick-yet = Es gab noch keinen Stich

hearts-follow = Du musst bedienen: Spiele { SUIT($suit) }
hearts-no-points = In den ersten Stich dürfen keine Punkte
hearts-not-broken = Herz ist noch gesperrt: Spiele eine andere Farbe aus
hearts-two-must-lead = Zuerst wird die Kreuz-Zwei ausgespielt
hearts-pass-three = Wähle drei Karten zum Abgeben
hearts-no-passing-now = Jetzt wird nichts abgegeben: Spiele eine Karte
hearts-pick-three = Wähle drei Karten und drücke dann „abgeben“
hearts-pick-a-card = Spiele eine Karte aus deiner Hand
hearts-not-a-move =
    { $passing ->
        [yes] { $move } ist kein Zug: Schreibe drei Karten, etwa 2c+3d+Qs
       *[no] { $move } ist kein Zug: Schreibe eine Karte, etwa Qs
    }

hearts-passes-for-moon = Damit behältst du ein Blatt, das für einen Durchmarsch reichen kann.
hearts-passes-queen =
    { $voids ->
        [0] Damit wirst du die Pik-Dame los.
       *[other] Damit wirst du die Pik-Dame los und hast kein { OR(SUIT($suits)) } mehr.
    }
hearts-passes-high-spade =
    { $voids ->
        [0] Damit wirst du ein Pik los, mit dem du dir die Dame einfangen könntest.
       *[other] Damit wirst du ein Pik los, mit dem du dir die Dame einfangen könntest, und hast kein { OR(SUIT($suits)) } mehr.
    }
hearts-passes-suit =
    { $guards ->
        [0] Damit hast du kein { OR(SUIT($suits)) } mehr.
        [one] Damit hast du kein { OR(SUIT($suits)) } mehr, und { $guards } weitere Pik-Karte schützt die Dame.
       *[other] Damit hast du kein { OR(SUIT($suits)) } mehr, und { $guards } weitere Pik-Karten schützen die Dame.
    }
hearts-passes-safest =
    { $guards ->
        [0] Damit bleibt dir das Blatt, das wohl am seltensten Punkte kassiert.
        [one] Damit bleibt dir das Blatt, das wohl am seltensten Punkte kassiert, und { $guards } weitere Pik-Karte schützt die Dame.
       *[other] Damit bleibt dir das Blatt, das wohl am seltensten Punkte kassiert, und { $guards } weitere Pik-Karten schützen die Dame.
    }

hearts-only-card = Das ist die einzige Karte, die du spielen darfst.
hearts-all-taken = Das ist so gut wie jede andere Karte, denn alle Punkte sind vergeben.
hearts-shoots = Damit spielst du auf Durchmarsch: Niemand sonst hat einen Punkt, und dein Blatt kann alle holen.
hearts-stops-moon = Damit versuchst du, einen Punkt zu holen, denn { SEAT($seat) } hat bisher alle und könnte durchmarschieren.
hearts-guards-moon = Das schützt vor einem Durchmarsch, denn { SEAT($seat) } hat bisher alle Punkte.
hearts-takes-jack = Das holt den Karo-Buben.
hearts-waits-for-jack = Damit sparst du { CARD($card, form: "acc") } auf, um den Buben zu fangen.

hearts-drives-out-queen = Das hilft, die Pik-Dame herauszutreiben, ohne dass du sie dir einfängst.
hearts-leads-lowest = Das kann den Stich nicht machen: Alle ausstehenden { SUIT($suit) }-Karten sind höher.
hearts-leads-last = Damit hast du kein { SUIT($suit) } mehr und kannst darauf künftig abwerfen.
hearts-leads-low = Das ist so niedrig, dass wohl jemand darübergehen muss.
hearts-leads-early = Damit wirst du eine { SUIT($suit) }-Karte los, solange wohl noch alle bedienen.
hearts-leads-cheapest = Dieses Ausspiel kostet wohl am wenigsten, jetzt und später.

hearts-throws-queen = Damit bekommt jemand anderes die Pik-Dame.
hearts-throws-high-spade = Damit wirfst du ein Pik ab, mit dem du dir die Dame einfangen könntest.
hearts-throws-point = Damit bekommt jemand anderes einen Punkt.
hearts-throws-last = Damit wirfst du dein letztes { SUIT($suit) } ab.
hearts-throws-winner = Damit wirfst du eine Karte ab, die später einen Stich machen könnte.
hearts-throws-spare = Damit wirfst du eine Karte ab, die du entbehren kannst.

hearts-drops-queen = Damit wirst du die Dame unter einem höheren Pik los.
hearts-ducks =
    { $highest ->
        [yes] Das ist deine höchste Karte, die den Stich nicht machen kann.
       *[no] Das kann den Stich nicht machen.
    }
hearts-high-on-clean-trick = Damit wirst du eine höhere Karte in einem Stich ohne Punkte los.
hearts-high-on-first-trick = Damit wirst du eine höhere Karte im ersten Stich los, in den keine Punkte dürfen.
hearts-must-take = Diese Karte kannst du am besten entbehren, denn den Stich machst du ohnehin.
hearts-may-be-beaten = Das ist deine niedrigste Karte, also wird sie am ehesten überboten.
hearts-under-queen = Das bleibt unter der Pik-Dame.
hearts-pays-now =
    { $certain ->
        [yes] Damit nimmst du diesen Stich, um eine Karte loszuwerden, die später mehr kosten könnte.
       *[no] Damit riskierst du diesen Stich, um eine Karte loszuwerden, die später mehr kosten könnte.
    }
hearts-high-now = Damit wirst du jetzt eine Karte los, die später Punkte kassieren könnte.

hearts-odds =
    { $event ->
       *[trick] Wahrscheinlichkeit, diesen Stich zu machen
        [queen] Risiko, die Dame zu bekommen
        [jack] Chance, den Buben zu holen
        [moon] Chance auf einen Durchmarsch
        [their-moon] Risiko, dass ein Gegner durchmarschiert
        [clean] Chance, ohne Punkte zu bleiben
    }: { $yours } % mit deinem Zug, { $better } % mit dem besseren.
