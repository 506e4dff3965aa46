spider = Spider

spider-rules =
    { $suits ->
       *[1] Um naipe
        [2] Dois naipes
        [4] Quatro naipes
    }
spider-one-suit = Um naipe
    .line = Só espadas, então toda sequência se move em bloco
spider-two-suits = Dois naipes
    .line = Espadas e copas, que se atrapalham
spider-four-suits = Quatro naipes
    .line = Dois baralhos inteiros, e uma partida longa e difícil
spider-other-suits = Estas cartas exigem que o número de naipes seja { $needed }, e não { $given }
