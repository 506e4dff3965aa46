harm-dealt = Isso distribui cedo demais: antes, { CARD($card, form: "the") } podia ir sobre { CARD($onto, form: "the") }.
harm-drawn-past = Isso deixa passar { CARD($card, form: "the") }, que dava para jogar.
harm-run-ended = Isso encerra a sequência, embora { CARD($card, form: "the") } pudesse continuá-la.
harm-elsewhere =
    { $climbs ->
       *[no] { CAP(CARD($card, form: "the")) } devia ter ido sobre { CARD($onto, form: "the") }.
        [yes] { CAP(CARD($card, form: "the")) } devia ficar para mais tarde, depois { CARD($onto, form: "de") }.
    }
harm-left-table =
    { $home ->
       *[yes] { CAP(CARD($card, form: "the")) } vai para a base cedo demais: devia ficar para receber { CARD($other, form: "the") }.
        [no] Em uma célula, { CARD($card, form: "the") } já não pode receber { CARD($other, form: "the") }.
    }
harm-place = Isso ocupa o lugar sobre { CARD($onto, form: "the") }, que devia ficar para { CARD($other, form: "the") }.
harm-buried =
    { $home ->
       *[no] Isso enterra { CARD($card, form: "the") }, que devia sair antes.
        [yes] Isso enterra { CARD($card, form: "the") }, que devia ir para a base antes.
    }
harm-column = Isso ocupa a coluna vazia que devia ficar para { CARD($other, form: "the") }.
harm-cell = Isso ocupa uma célula que devia ficar para { CARD($other, form: "the") }.
harm-stock-shifted = Sem { CARD($card, form: "the") }, o monte sai de outro jeito, e { CARD($other, form: "the") } fica fora de alcance.
harm-stock-order = Tirar { CARD($card, form: "the") } do descarte agora muda as cartas que saem na próxima passada.
harm-pair-passed = Isso deixa passar um par: { CARD($cards, form: "the") }.
harm-partner = { CAP(CARD($card, form: "the")) } devia fazer par com { CARD($other, form: "the") }.
