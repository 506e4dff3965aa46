sentence = { $words }.
sentences = { SENTENCES($all) }
lines = { JOIN($all, with: "\u000A") }

# Only the queen is feminine. glossary.md describes the forms.
card = { RANK($rank) } de { SUIT($suit) }
    .the = { RANK($rank, form: "the") } de { SUIT($suit) }
    .de = d{ RANK($rank, form: "the") } de { SUIT($suit) }
    .por = pel{ RANK($rank, form: "the") } de { SUIT($suit) }
    .ending =
        { $rank ->
            [12] a
           *[other] o
        }
    .pronoun =
        { $rank ->
            [12] ela
           *[other] ele
        }
card-unseen = carta que você não viu
    .the = uma carta que você não viu
    .de = de uma carta que você não viu
    .por = por uma carta que você não viu
    .ending = a
    .pronoun = ela
rank =
    { $rank ->
        [1] ás
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] valete
        [12] dama
       *[13] rei
    }
    .the =
        { $rank ->
            [12] a dama
           *[other] o { RANK($rank) }
        }
    .a =
        { $rank ->
            [12] uma dama
           *[other] um { RANK($rank) }
        }
    .red =
        { $rank ->
            [12] uma dama vermelha
           *[other] um { RANK($rank) } vermelho
        }
    .black =
        { $rank ->
            [12] uma dama preta
           *[other] um { RANK($rank) } preto
        }
    .plural =
        { $rank ->
            [1] ases
            [2] dois
            [3] três
            [6] seis
            [10] dez
           *[other] { RANK($rank) }s
        }
suit =
    { $suit ->
        [c] paus
        [d] ouros
        [h] copas
       *[s] espadas
    }
