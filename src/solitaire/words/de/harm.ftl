harm-dealt = Damit teilst du zu früh aus: Vorher hätte noch { CARD($card, form: "nom") } auf { CARD($onto, form: "acc") } gepasst.
harm-drawn-past = Das übergeht { CARD($card, form: "acc") }, obwohl { CARD($card, form: "pron") } spielbar war.
harm-run-ended = Das beendet die Kette, obwohl es mit { CARD($card, form: "dat") } weitergegangen wäre.
harm-elsewhere =
    { $climbs ->
       *[no] { CAP(CARD($card, form: "nom")) } gehörte stattdessen auf { CARD($onto, form: "acc") }.
        [yes] { CAP(CARD($card, form: "nom")) } wurde später gebraucht, nach { CARD($onto, form: "dat") }.
    }
harm-left-table =
    { $home ->
       *[yes] { CAP(CARD($card, form: "nom")) } kommt zu früh ins Ziel: Daran sollte noch { CARD($other, form: "nom") } angelegt werden.
        [no] In einer Zelle fehlt { CARD($card, form: "nom") } als Platz für { CARD($other, form: "acc") }.
    }
harm-place = Das belegt den Platz auf { CARD($onto, form: "dat") }, der für { CARD($other, form: "acc") } nötig war.
harm-buried =
    { $home ->
       *[no] Das verbaut { CARD($card, form: "acc") }, { CARD($card, form: "rel") } vorher wegmusste.
        [yes] Das verbaut { CARD($card, form: "acc") }, { CARD($card, form: "rel") } vorher ins Ziel musste.
    }
harm-column = Das belegt die leere Spalte, die für { CARD($other, form: "acc") } nötig war.
harm-cell = Das belegt eine Zelle, die für { CARD($other, form: "acc") } nötig war.
harm-stock-shifted = Ohne { CARD($card, form: "acc") } kommt der Talon anders, und { CARD($other, form: "nom") } ist nicht zu erreichen.
harm-stock-order = Nimmst du { CARD($card, form: "acc") } jetzt von der Ablage, kommen im nächsten Durchgang andere Karten nach oben.
harm-pair-passed = Das übergeht ein Paar: { CARD($cards, form: "acc") }.
harm-partner = { CAP(CARD($card, form: "nom")) } wurde als Partner für { CARD($other, form: "acc") } gebraucht.
