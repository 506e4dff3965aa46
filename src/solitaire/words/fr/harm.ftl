harm-dealt = Ce coup distribue trop tôt : { CARD($card, form: "the") } pouvait d’abord aller sur { CARD($onto, form: "the") }.
harm-drawn-past = Ce tirage laisse passer { CARD($card, form: "the") }, qui était jouable.
harm-run-ended = Ce coup arrête la série, que pouvait prolonger { CARD($card, form: "the") }.
harm-elsewhere =
    { $climbs ->
       *[no] Il fallait plutôt poser { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
        [yes] Il fallait garder { CARD($card, form: "the") } pour plus tard, après { CARD($onto, form: "the") }.
    }
harm-left-table =
    { $home ->
       *[yes] { CAP(CARD($card, form: "the")) } monte trop tôt : il fallait y poser { CARD($other, form: "the") }.
        [no] Dans une cellule, { CARD($card, form: "the") } ne peut plus recevoir { CARD($other, form: "the") }.
    }
harm-place = Ce coup prend, sur { CARD($onto, form: "the") }, la place qu’il fallait garder pour { CARD($other, form: "the") }.
harm-buried =
    { $home ->
       *[no] Ce coup enfouit { CARD($card, form: "the") }, qu’il fallait déplacer d’abord.
        [yes] Ce coup enfouit { CARD($card, form: "the") }, qu’il fallait monter d’abord.
    }
harm-column = Ce coup prend la colonne vide qu’il fallait garder pour { CARD($other, form: "the") }.
harm-cell = Ce coup prend une cellule qu’il fallait garder pour { CARD($other, form: "the") }.
harm-stock-shifted = Sans { CARD($card, form: "the") }, la pioche sort autrement, et { CARD($other, form: "the") } devient inaccessible.
harm-stock-order = Prendre maintenant { CARD($card, form: "the") } dans la défausse change les cartes qui sortiront au prochain passage.
harm-pair-passed = Ce tirage laisse passer une paire : { CARD($cards, form: "the") }.
harm-partner = Il fallait garder { CARD($card, form: "the") } pour l’associer { CARD($other, form: "to") }.
