pyramid = Pyramide
    .line = Paare, die 13 ergeben, mit zweimal Wenden
pyramid-rules = 2-mal wenden

pyramid-discard = entfernte Karten
pyramid-discard-place = Hierher kommen die entfernten Könige und Paare
pyramid-removed-already = { CAP(CARD($card, form: "nom")) } ist schon entfernt
pyramid-only-tops = Von Talon und Ablage sind nur die obersten Karten spielbar
pyramid-choose-partner = Wähle einen Partner für { CARD($card, form: "acc") }
pyramid-needs =
    { $rank ->
        [0] Ein König wird allein entfernt
       *[other] { CAP(CARD($card, form: "nom")) } braucht { RANK($rank, form: "acc") }, um auf 13 zu kommen
    }
pyramid-remove = { CAP(CARD($cards, form: "acc")) } entfernen
pyramid-removed = { CAP(CARD($cards, form: "acc")) } entfernt.
pyramid-waste-shows =
    { $card ->
        [none] Die Ablage ist leer.
       *[other] Auf der Ablage liegt { CARD($card, form: "nom") }.
    }
pyramid-stuck = Keine Karte aus Talon oder Ablage passt zu einer freien Karte der Pyramide.
pyramid-stuck-buried = Die nötige Karte ist in der Ablage begraben, und du kannst nicht mehr wenden.

pyramid-clears = Das räumt die Pyramide ab.
pyramid-helps-uncover = Damit liegt nur noch eine Karte auf { CARD($card, form: "dat") }.
pyramid-king-is-safe = Das ist sicher, denn keine Karte braucht einen König.
pyramid-thins = Das dünnt Talon und Ablage aus.
pyramid-leads-to-pair = Das führt zu einem Paar.
pyramid-leads-to-buried = Das führt zu einer Karte, die in der Ablage begraben ist.
pyramid-digs-out = Das gräbt { CARD($card, form: "acc") } aus, als späteren Partner für { CARD($partner, form: "acc") }.
pyramid-brings-up =
    Das bringt{ $draws ->
        [none] { "" }
       *[other] { " " }nach { $draws }-maligem Ziehen
    } { $what ->
       *[cards]
            { $waiting ->
                [none] { CARD($cards, form: "acc") }
               *[other] { CARD($cards, form: "acc") } für { CARD($waiting, form: "acc") }
            }
        [unseen]
            { $waiting ->
                [none] eine Karte zum Entfernen
               *[other] einen Partner für { CARD($waiting, form: "acc") }
            }
    } nach oben{ $recycled ->
        [yes] , wenn du die Ablage wendest.
       *[no] { "." }
    }
pyramid-leave = Lass { CARD($cards, form: "acc") } liegen: Sonst fehlt { CARD($stranded, form: "dat") } ein Partner.
pyramid-keep = Behalte { CARD($card, form: "acc") }: { CAP(CARD($card, form: "pron")) } bildet später ein Paar mit { CARD($partner, form: "dat") }.

pyramid-needless-pair = Ein Paar aus Talon und Ablage, obwohl die Pyramide eine der Karten brauchte
    .tip = Nur die Pyramide muss weg. Behalte also die Karten, die sie noch braucht.
pyramid-spent-spare = Eine Ersatzkarte verbraucht, obwohl der Partner in der Pyramide lag
    .tip = Bilde erst Paare in der Pyramide, bevor du eine Karte aus Talon oder Ablage nimmst.
pyramid-wrong-twin = Die falsche von zwei gleichen Karten
    .tip = Nimm die, unter der mehr Karten mit ihrem Wert und dem ihres Partners liegen.
pyramid-stranded-card = Einer begrabenen Karte den Partner genommen
    .tip = Zähle die übrigen Partner: Was über oder unter einer Karte liegt, nützt ihr nichts.
pyramid-overlooked-pair = Ein Paar übersehen
    .tip = Sieh vor dem Ziehen auf Talon und Ablage: Ihre Karten kommen vielleicht nicht wieder.
