### What "this" move cost, in any patience.

harm-dealt = This deals too soon: { CARD($card, form: "the") } could first go on { CARD($onto, form: "the") }.
harm-drawn-past = This draws past { CARD($card, form: "the") }, which was there to be played.
harm-run-ended = This ends the run, though { CARD($card, form: "the") } could carry it on.
harm-elsewhere =
    { $climbs ->
       *[no] { CAP(CARD($card, form: "the")) } was wanted on { CARD($onto, form: "the") } instead.
        [yes] { CAP(CARD($card, form: "the")) } was wanted later, to follow { CARD($onto, form: "the") }.
    }
harm-left-table =
    { $home ->
       *[yes] { CAP(CARD($card, form: "the")) } goes home too soon: it was wanted for { CARD($other, form: "the") } to go on.
        [no] In a cell, { CARD($card, form: "the") } is no longer there for { CARD($other, form: "the") } to go on.
    }
harm-place = This takes the place on { CARD($onto, form: "the") } that was wanted for { CARD($other, form: "the") }.
harm-buried =
    { $home ->
       *[no] This buries { CARD($card, form: "the") }, which was to move first.
        [yes] This buries { CARD($card, form: "the") }, which was to go home first.
    }
harm-column = This takes the empty column that was wanted for { CARD($other, form: "the") }.
harm-cell = This takes a cell that was wanted for { CARD($other, form: "the") }.
harm-stock-shifted = Without { CARD($card, form: "the") }, the stock comes up differently, and { CARD($other, form: "the") } is out of reach.
harm-stock-order = Taking { CARD($card, form: "the") } from the waste now changes which cards come up next time round.
harm-pair-passed = This draws past a pair: { CARD($cards, form: "the") }.
harm-partner = { CAP(CARD($card, form: "the")) } was wanted to pair with { CARD($other, form: "the") }.
