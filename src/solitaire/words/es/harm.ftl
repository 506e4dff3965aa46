harm-dealt = Así repartes demasiado pronto: antes, { CARD($card, form: "the") } podía ir sobre { CARD($onto, form: "the") }.
harm-drawn-past = Al robar dejas pasar { CARD($card, form: "the") }, que se podía jugar.
harm-run-ended = Así cortas la cadena, aunque podía seguir con { CARD($card, form: "the") }.
harm-elsewhere =
    { $climbs ->
       *[no] { CAP(CARD($card, form: "the")) } tenía que ir sobre { CARD($onto, form: "the") }.
        [yes] { CAP(CARD($card, form: "the")) } hacía falta más tarde, después { CARD($onto, form: "of") }.
    }
harm-left-table =
    { $home ->
       *[yes] { CAP(CARD($card, form: "the")) } sube demasiado pronto: hacía falta para poner encima { CARD($other, form: "the") }.
        [no] En una celda, { CARD($card, form: "the") } ya no sirve para poner encima { CARD($other, form: "the") }.
    }
harm-place = Así ocupas el lugar sobre { CARD($onto, form: "the") }, que hacía falta para { CARD($other, form: "the") }.
harm-buried =
    { $home ->
       *[no] Así entierras { CARD($card, form: "the") }, que debía moverse antes.
        [yes] Así entierras { CARD($card, form: "the") }, que debía subir antes a la base.
    }
harm-column = Así ocupas la columna vacía que hacía falta para { CARD($other, form: "the") }.
harm-cell = Así ocupas una celda que hacía falta para { CARD($other, form: "the") }.
harm-stock-shifted = Sin { CARD($card, form: "the") }, el mazo sale de otra forma y { CARD($other, form: "the") } queda fuera de alcance.
harm-stock-order = Sacar ahora { CARD($card, form: "the") } del descarte cambia las cartas que salen en la próxima pasada.
harm-pair-passed = Al robar dejas pasar una pareja: { CARD($cards, form: "the") }.
harm-partner = { CAP(CARD($card, form: "the")) } hacía falta como pareja { CARD($other, form: "of") }.
