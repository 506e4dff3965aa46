board-name = Table
board-card = { CAP(CARD($card)) }
board-peg = Bille
board-piece = { $piece }, { JOIN($where, with: ", ") }
board-pile =
    { $cards ->
        [0] { CAP($pile) }, vide
       *[other]
            { $backs ->
                [0] { CAP($pile) }
                [one] { CAP($pile) }, { $backs } cachée
               *[other] { CAP($pile) }, { $backs } cachées
            }
    }
board-pile-awaits = { CAP($pile) }, vide, attend { CARD($card, form: "the") }
board-pile-noted = { CAP($pile) }, { $note }
board-control = { $control }. { $pile }
board-draw = Piocher
board-recycle = Recycler
board-try-pagoda = Essayez la Pagode, faite pour un téléphone à la verticale

board-picked-up = Sélection : { $piece }. { $prompt }
board-put-back = Sélection annulée.
board-prompt-place = Choisissez sa destination.
board-prompt-partner = Choisissez la carte à lui associer.
board-prompt-match = Choisissez la tuile à lui associer.
board-prompt-hole = Choisissez un trou.
board-prompt-pass = Choisissez trois cartes, puis appuyez sur Passer.
board-prompt-discard = Jetez cette carte, ou frappez si vous le pouvez.
board-prompt-suit = Demandez maintenant une couleur.

board-tile-number =
    { $number ->
        [1] Un
        [2] Deux
        [3] Trois
        [4] Quatre
        [5] Cinq
        [6] Six
        [7] Sept
        [8] Huit
       *[9] Neuf
    }
board-tile-suited =
    { $suit ->
        [D] { $number } de cercle
        [B] { $number } de bambou
       *[C] { $number } de caractère
    }
board-tile-honour =
    { $tile ->
        [EW] Vent d’est
        [SW] Vent du sud
        [WW] Vent d’ouest
        [NW] Vent du nord
        [RD] Dragon rouge
        [GD] Dragon vert
        [WD] Dragon blanc
        [F1] Fleur de prunier
        [F2] Fleur d’orchidée
        [F3] Fleur de chrysanthème
        [F4] Fleur de lotus
        [S1] Printemps
        [S2] Été
        [S3] Automne
       *[S4] Hiver
    }
