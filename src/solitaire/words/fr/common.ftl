sentence = { $words }.
sentences = { SENTENCES($all) }
lines = { JOIN($all, with: "\u000A") }

# The forms are listed in glossary.md.
card = { RANK($rank) } de { SUIT($suit) }
    .the = { RANK($rank, form: "the") } de { SUIT($suit) }
    .of = { RANK($rank, form: "of") } de { SUIT($suit) }
    .to = { RANK($rank, form: "to") } de { SUIT($suit) }
card-unseen = carte inconnue
    .the = une carte inconnue
    .of = d’une carte inconnue
    .to = à une carte inconnue
rank =
    { $rank ->
        [1] as
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] valet
        [12] dame
       *[13] roi
    }
    .the =
        { $rank ->
            [1] l’as
            [12] la dame
           *[other] le { RANK($rank) }
        }
    .of =
        { $rank ->
            [1] de l’as
            [12] de la dame
           *[other] du { RANK($rank) }
        }
    .to =
        { $rank ->
            [1] à l’as
            [12] à la dame
           *[other] au { RANK($rank) }
        }
    .a =
        { $rank ->
            [12] une dame
           *[other] un { RANK($rank) }
        }
    .black =
        { $rank ->
            [12] une dame noire
           *[other] un { RANK($rank) } noir
        }
    .set =
        { $rank ->
            [1] d’as
            [11] de valets
            [12] de dames
            [13] de rois
           *[other] de { RANK($rank) }
        }
suit =
    { $suit ->
        [c] trèfle
        [d] carreau
        [h] cœur
       *[s] pique
    }
    .a = un { SUIT($suit) }
    .plural =
        { $suit ->
            [c] trèfles
            [d] carreaux
            [h] cœurs
           *[s] piques
        }
