sentence = { $words }.
sentences = { SENTENCES($all) }
lines = { JOIN($all, with: "\u000A") }

# Jacks and queens are feminine. .to and .of hold "a" and "de", which contract with "el".
# .it is the object pronoun, and .o the ending of an adjective.
card = { RANK($rank) } de { SUIT($suit) }
    .the =
        { $rank ->
            [11] la
            [12] la
           *[other] el
        } { RANK($rank) } de { SUIT($suit) }
    .to =
        { $rank ->
            [11] a la
            [12] a la
           *[other] al
        } { RANK($rank) } de { SUIT($suit) }
    .of = { RANK($rank, form: "of") } de { SUIT($suit) }
    .it =
        { $rank ->
            [11] la
            [12] la
           *[other] lo
        }
    .o =
        { $rank ->
            [11] a
            [12] a
           *[other] o
        }
card-unseen = carta que no has visto
    .the = una carta que no has visto
    .to = a una carta que no has visto
    .of = de una carta que no has visto
    .it = la
    .o = a
rank =
    { $rank ->
        [1] as
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] jota
        [12] reina
       *[13] rey
    }
    .a =
        { $rank ->
            [11] una jota
            [12] una reina
           *[other] un { RANK($rank) }
        }
    .of =
        { $rank ->
            [11] de la jota
            [12] de la reina
           *[other] del { RANK($rank) }
        }
    .red =
        { $rank ->
            [11] una jota roja
            [12] una reina roja
           *[other] un { RANK($rank) } rojo
        }
    .black =
        { $rank ->
            [11] una jota negra
            [12] una reina negra
           *[other] un { RANK($rank) } negro
        }
    .plural =
        { $rank ->
            [1] ases
            [2] doses
            [3] treses
            [6] seises
            [10] dieces
            [13] reyes
           *[other] { RANK($rank) }s
        }
suit =
    { $suit ->
        [c] tréboles
        [d] diamantes
        [h] corazones
       *[s] picas
    }
    .a =
        { $suit ->
            [c] un trébol
            [d] un diamante
            [h] un corazón
           *[s] una pica
        }
