high-low = Höher oder tiefer
    .line = 52 Karten, Asse hoch und kein Zurück
high-low-rules = Asse hoch

high-low-deck = Stapel
high-low-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
high-low-card-up = die Karte zum Vergleich
high-low-gone = gespielte { RANK($rank, form: "plural") }
high-low-count = { $streak }
high-low-in-a-row = in Folge
high-low-button =
    { $call ->
        [lower] ▼ Tiefer
       *[higher] ▲ Höher
    }
high-low-won = Du hast den ganzen Stapel geschafft.
high-low-lost =
    { $higher ->
        [yes] { CAP(CARD($card, form: "nom")) } war höher als { CARD($last, form: "nom") }.
       *[no] { CAP(CARD($card, form: "nom")) } war tiefer als { CARD($last, form: "nom") }.
    }

high-low-call =
    { $call ->
        [lower] Tiefer ansagen
       *[higher] Höher ansagen
    }
high-low-turned =
    { $call ->
       *[right] { CAP(CARD($card)) }. Richtig. Serie: { $streak }.
        [equal] { CAP(CARD($card)) }. Gleich. Serie: { $streak }.
        [wrong] { CAP(CARD($card)) }. Falsch. Serie: { $streak }.
    }
high-low-odds = Das geht in { $safe } von { $left } Fällen gut ({ $percent } %). Übrige Karten: { $higher } höher, { $lower } tiefer und { $equal } gleich.

high-low-not-a-call = { $move } ist keine Ansage: Schreibe higher oder lower
high-low-make-a-call = Sage die nächste Karte an: „Höher“ oder „Tiefer“
high-low-over = Die Serie ist vorbei
