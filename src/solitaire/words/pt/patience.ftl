not-a-move = { $text } não é uma jogada: escreva algo como { OR($examples) }
deck-of =
    { $count ->
        [52]
            { $suits ->
                [1] 52 cartas, quatro de cada carta de espadas
               *[2] 52 cartas, duas de cada carta de copas e de espadas
            }
       *[104]
            { $suits ->
                [1] 104 cartas, oito de cada carta de espadas
                [2] 104 cartas, quatro de cada carta de copas e de espadas
               *[4] 104 cartas, duas de cada
            }
    }
already-there = A carta já está aí
pile-is-empty = Essa pilha está vazia
no-cards-here = As cartas não podem ir para o monte nem para o descarte
only-face-up = Só é possível mover cartas abertas
choose-a-card = Escolha uma carta para mover
choose-a-place = Escolha um lugar para { CARD($card, form: "the") }
nowhere-to-go = { CAP(CARD($card, form: "the")) } não tem para onde ir

column = coluna { $number }
column-is-empty = Essa coluna está vazia
only-a-run =
    { $build ->
       *[colours] As cartas só se movem juntas em ordem decrescente e cores alternadas
        [suit] As cartas só se movem juntas em ordem decrescente e no mesmo naipe
        [any] As cartas só se movem juntas em ordem decrescente
        [nothing] Só é possível mover a carta do topo de uma coluna
    }
column-takes =
    { $build ->
       *[colours]
            { $red ->
                [yes] Só { RANK($rank, form: "red") } vai sobre { CARD($top, form: "the") }
               *[no] Só { RANK($rank, form: "black") } vai sobre { CARD($top, form: "the") }
            }
        [suit] Só { CARD($card, form: "the") } vai sobre { CARD($top, form: "the") }
        [any] Só { RANK($rank, form: "a") } vai sobre { CARD($top, form: "the") }
    }
nothing-on-an-ace = Nada vai sobre um ás
no-building = Nenhuma carta vai para as colunas
empty-column-takes =
    { $fill ->
       *[kings] Só um rei pode ocupar uma coluna vazia
        [nothing] Uma coluna vazia continua vazia
    }
no-room-for-run =
    { $room ->
        [one] Há espaço para mover { $room } carta, não { $count }
       *[other] Há espaço para mover { $room } cartas, não { $count }
    }{ $cells ->
       *[yes] : libere uma célula ou uma coluna
        [no] { "" }
    }
move-onto =
    { $more ->
        [0] { CAP(CARD($card)) } sobre { CARD($top, form: "the") }, coluna { $number }
        [one] { CAP(CARD($card)) } e mais { $more } carta sobre { CARD($top, form: "the") }, coluna { $number }
       *[other] { CAP(CARD($card)) } e mais { $more } cartas sobre { CARD($top, form: "the") }, coluna { $number }
    }
move-to-empty-column =
    { $more ->
        [0] { CAP(CARD($card)) } para a coluna vazia { $number }
        [one] { CAP(CARD($card)) } e mais { $more } carta para a coluna vazia { $number }
       *[other] { CAP(CARD($card)) } e mais { $more } cartas para a coluna vazia { $number }
    }
column-left-empty = A coluna { $number } está vazia.
turned-up = Virou { CARD($card, form: "the") }, coluna { $number }.

cell = célula { $number }
cell-is-empty = Essa célula está vazia
cell-holds-one = Só cabe uma carta em cada célula
cell-holds = Essa célula já tem { CARD($card, form: "the") }
already-in-a-cell = A carta já está em uma célula
move-to-cell = { CAP(CARD($card)) } para a célula { $number }
cells-free =
    { $count ->
        [0] As células estão cheias.
        [one] { $count } célula livre.
       *[other] { $count } células livres.
    }

foundation =
    { $second ->
        [yes] segunda base de { SUIT($suit) }
       *[no] base de { SUIT($suit) }
    }
foundation-starts = Cada base começa com { RANK($rank, form: "the") } do seu naipe
home-one-at-a-time = As cartas vão para a base uma de cada vez
home-first = { CAP(CARD($card, form: "the")) } precisa ir para a base antes
home-stays = Uma carta que foi para a base fica lá
only-top-of-foundation = Só é possível mover a carta do topo de uma base
move-home = { CAP(CARD($card)) } para a base

finished-runs = sequências completas
runs-note = { $count } de { $runs }
run-leaves-by-itself = Uma sequência do rei ao ás no mesmo naipe sai sozinha e não volta
run-left = Uma sequência de { SUIT($suit) } foi completada e saiu da coluna { $number }: { $count } de { $runs }.

stock = monte
stock-spent = esgotado
stock-note =
    { $count ->
        [0] vazio
        [one] { $count } carta
       *[other] { $count } cartas
    }{ $left ->
        [never] { "" }
        [none] , reciclagens ilimitadas
        [0] , não restam reciclagens
        [one] , resta { $left } reciclagem
       *[other] , restam { $left } reciclagens
    }
stock-is-empty = O monte está vazio
stock-not-empty = Ainda há cartas para comprar no monte
nothing-to-draw = Não há mais cartas para comprar
no-recycles = Não restam reciclagens
move-draw = Comprar do monte
move-recycle = Reciclar o descarte
drew =
    { $more ->
        [0] Comprou { CARD($card, form: "the") }.
       *[other] Comprou { CARD($card, form: "the") }, por cima { CARD($under, form: "de") }.
    }
moved-to-waste = { CAP(CARD($card, form: "the")) } foi para o descarte.
recycled =
    { $left ->
        [none] Descarte reciclado.
        [0] Descarte reciclado. Não restam reciclagens.
        [one] Descarte reciclado. Resta { $left } reciclagem.
       *[other] Descarte reciclado. Restam { $left } reciclagens.
    }
stock-shows = O monte mostra { CARD($card, form: "the") }.
stock-left-empty = O monte está vazio.
stuck-no-recycles =
    { $stock ->
        [0] A carta do topo do descarte não pode ser jogada, e não restam reciclagens.
       *[other] Nenhuma carta que ainda vai sair pode ser jogada, e não restam reciclagens.
    }
stuck-stock-spent = O monte acabou, e a carta do topo do descarte não pode ser jogada.
stuck-stock =
    { $draw ->
       *[1] Nenhuma carta do monte ou do descarte pode ser jogada.
        [3] Comprando de três em três, não sai nenhuma carta que possa ser jogada.
    }
waste = descarte
waste-is-empty = O descarte está vazio
only-top-of-waste = Só é possível mover a carta do topo do descarte
waste-shows = O descarte mostra { CARD($card, form: "the") }.

deals-note =
    { $count ->
        [0] não restam distribuições
        [one] resta { $count } distribuição
       *[other] restam { $count } distribuições
    }
fill-before-deal = Preencha todas as colunas vazias antes de distribuir
no-cards-to-stock = As cartas não podem ir para o monte
move-deal = Distribuir uma carta para cada coluna
move-deal-the-last =
    { $count ->
        [one] Distribuir a última carta
       *[other] Distribuir as últimas { $count } cartas
    }
dealt-cards = Cartas distribuídas, a partir da coluna 1: { JOIN(CARD($cards), with: ", ") }.
deals-left =
    { $count ->
        [0] Não restam distribuições.
        [one] Resta { $count } distribuição.
       *[other] Restam { $count } distribuições.
    }
stuck-too-few = Não restam cartas suficientes para preencher todas as colunas, então o monte não pode ser distribuído.

reserve = reserva
no-cards-to-reserve = As cartas não podem ir para a reserva
reserve-filled = { CAP(CARD($card, form: "the")) } saiu da reserva e ocupou a coluna { $number }.
reserve-shows =
    { $card ->
        [none] A reserva está vazia.
       *[other] A reserva mostra { CARD($card, form: "the") }.
    }

place = fileira { $row }, carta { $along }
    .covered = fileira { $row }, carta { $along }, coberta
    .opened = Descobriu { CARD($card, form: "the") }, fileira { $row }, carta { $along }.
place-is-empty = Esse lugar está vazio
card-is-covered = { CAP(CARD($card, form: "the")) } está cobert{ CARD($card, form: "ending") } { CARD($covers, form: "por") }

card-not-free = { CAP(CARD($card, form: "the")) } não está livre
waste-takes = Só uma carta um valor acima ou abaixo vai sobre { CARD($top, form: "the") }
stuck-climbing = Nenhuma carta livre está um valor acima ou abaixo { CARD($top, form: "de") }.
waste-keeps = Uma carta que foi para o descarte fica lá
move-to-waste = { CAP(CARD($card)) } para o descarte

fan = leque { $number }
fan-shows =
    { $card ->
        [none] O leque { $number } acabou.
       *[other] O leque { $number } mostra { CARD($card, form: "the") }.
    }
only-top-of-fan = Só é possível mover a carta do topo de um leque
only-to-the-hole = As cartas só vão para o buraco
hole = buraco negro
hole-keeps = Nada sai do buraco
move-to-hole = { CAP(CARD($card)) } para o buraco

option-draw = Comprar
    .choice =
        { $value ->
           *[1] Uma carta
            [3] Três cartas
        }
option-scoring = Pontuação
    .choice =
        { $value ->
            [none] Nenhuma
           *[standard] Padrão
            [vegas] Vegas
        }
option-gaps = Colunas vazias aceitam
    .choice =
        { $value ->
           *[any] Qualquer carta
            [kings] Um rei
            [nothing] Nada
        }
option-suits = Naipes
    .choice =
        { $value ->
           *[1] Um
            [2] Dois
            [4] Quatro
        }

sign-run = Seq.
sign-par = Par
sign-count = { $count }
run-scores =
    { $points ->
        [one] Sequência de { $count }, valendo { $points } ponto.
       *[other] Sequência de { $count }, valendo { $points } pontos.
    }
you-scored = Você fez { $score }.
against-par =
    { $way ->
        [under] Você fez { $score }: { $strokes } abaixo do par.
       *[level] Você fez { $score }: exatamente o par.
        [over] Você fez { $score }: { $strokes } acima do par.
    }
