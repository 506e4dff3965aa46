sentence = { $words }.
sentences = { SENTENCES($all) }
lines = { JOIN($all, with: "\u000A") }

## glossary.md lists the forms. Bube is a weak noun, so it is Buben in all but the nominative.

card = { SUIT($suit) }-{ RANK($rank) }
    .nom =
        { $rank ->
            [1] das
            [11] der
            [13] der
           *[other] die
        } { SUIT($suit) }-{ RANK($rank) }
    .acc =
        { $rank ->
            [1] das
            [11] den
            [13] den
           *[other] die
        } { SUIT($suit) }-{ RANK($rank, form: "oblique") }
    .dat =
        { $rank ->
            [1] dem
            [11] dem
            [13] dem
           *[other] der
        } { SUIT($suit) }-{ RANK($rank, form: "oblique") }
    .zu =
        { $rank ->
            [1] zum
            [11] zum
            [13] zum
           *[other] zur
        } { SUIT($suit) }-{ RANK($rank, form: "oblique") }
    .von =
        { $rank ->
            [1] vom
            [11] vom
            [13] vom
           *[other] von der
        } { SUIT($suit) }-{ RANK($rank, form: "oblique") }
    .bei =
        { $rank ->
            [1] beim
            [11] beim
            [13] beim
           *[other] bei der
        } { SUIT($suit) }-{ RANK($rank, form: "oblique") }
    .rel =
        { $rank ->
            [1] das
            [11] der
            [13] der
           *[other] die
        }
    .rel-acc =
        { $rank ->
            [1] das
            [11] den
            [13] den
           *[other] die
        }
    .pron =
        { $rank ->
            [1] es
            [11] er
            [13] er
           *[other] sie
        }
    .pron-acc =
        { $rank ->
            [1] es
            [11] ihn
            [13] ihn
           *[other] sie
        }
    .in-suit = { RANK($rank) } in { SUIT($suit) }
card-unseen = noch unbekannte Karte
    .nom = eine noch unbekannte Karte
    .acc = eine noch unbekannte Karte
    .dat = einer noch unbekannten Karte
    .zu = zu einer noch unbekannten Karte
    .von = von einer noch unbekannten Karte
    .bei = bei einer noch unbekannten Karte
    .rel = die
    .rel-acc = die
    .pron = sie
    .pron-acc = sie
    .in-suit = zu einer noch unbekannten Karte
rank =
    { $rank ->
        [1] Ass
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [10] Zehn
        [11] Bube
        [12] Dame
       *[13] König
    }
    .oblique =
        { $rank ->
            [11] Buben
           *[other] { RANK($rank) }
        }
    .nom =
        { $rank ->
            [1] ein Ass
            [11] ein Bube
            [13] ein König
           *[other] eine { RANK($rank) }
        }
    .acc =
        { $rank ->
            [1] ein Ass
            [11] einen Buben
            [13] einen König
           *[other] eine { RANK($rank) }
        }
    .red =
        { $rank ->
            [1] ein rotes Ass
            [11] ein roter Bube
            [13] ein roter König
           *[other] eine rote { RANK($rank) }
        }
    .black =
        { $rank ->
            [1] ein schwarzes Ass
            [11] ein schwarzer Bube
            [13] ein schwarzer König
           *[other] eine schwarze { RANK($rank) }
        }
    .plural =
        { $rank ->
            [1] Asse
            [11] Buben
            [12] Damen
            [13] Könige
           *[other] { RANK($rank) }en
        }
suit =
    { $suit ->
        [c] Kreuz
        [d] Karo
        [h] Herz
       *[s] Pik
    }
