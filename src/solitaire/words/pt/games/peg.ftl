peg = Resta Um

peg-board = Tabuleiro
    .choice =
        { $value ->
           *[english] Inglês
            [european] Europeu
            [triangle] Triângulo
        }
peg-rules =
    { $board ->
       *[english] Tabuleiro inglês
        [european] Tabuleiro europeu
        [triangle] Tabuleiro triangular
    }
peg-english = Inglês
    .line = 33 casas em cruz. Tente terminar no centro
peg-european = Europeu
    .line = 37 casas, e bem mais difícil de vencer
peg-triangle = Triângulo
    .line = 15 casas, para uma partida rápida

peg-stranded-peg = Deixar um pino isolado
    .tip = Antes de saltar, confira se os pinos que ficam para trás ainda têm um vizinho.
peg-into-corner = Saltar para um canto
    .tip = Não dá para saltar sobre um pino no canto, e é preciso outro pino para tirá-lo de lá.
peg-outward-jump = Saltar para longe do meio
    .tip = Salte para dentro sempre que puder: um pino na borda tem poucos caminhos de volta.
peg-edge-left-late = Jogar no meio e deixar a borda esperando
    .tip = Tire os pinos de fora enquanto ainda há pinos perto deles para saltar.

peg-hole =
    { $centre ->
        [yes] { $hole }, o centro
       *[no] { $hole }
    }
peg-can-jump = { $hole }, pode saltar para { OR($to) }
peg-tray = bandeja
peg-taken =
    { $taken ->
        [0] nenhum pino capturado, { $left } no tabuleiro
        [one] { $taken } pino capturado, { $left } no tabuleiro
       *[other] { $taken } pinos capturados, { $left } no tabuleiro
    }

peg-jump = Saltar de { $hole } para { $to }
peg-jumped =
    Saltou de { $hole } para { $to }, sobre { $over }. { $pegs ->
        [one] Resta { $pegs } pino.
       *[other] Restam { $pegs } pinos.
    }
peg-stuck = Restam { $pegs } pinos, e nenhum pode saltar.
peg-ends = O último pino está em { $hole }.
peg-ends-in-centre = O último pino está no centro: um final perfeito.
peg-ends-at-start = O último pino está em { $hole }, justo a casa que começou vazia.
peg-ends-at-side = O último pino está em { $hole }. No sentido contrário, o último salto terminaria no centro.

peg-not-a-move = { $move } não é uma jogada: escreva algo como d2-d4
peg-no-hole = Este tabuleiro não tem a casa { $hole }
peg-diagonal = Um pino não pode saltar na diagonal
peg-not-a-jump = Um pino salta em linha reta sobre outro, para a casa logo depois
peg-none-there = Não há pino em { $hole }
peg-hole-filled = Já há um pino em { $hole }
peg-none-to-jump = Não há pino em { $hole } para saltar por cima
peg-pick-a-peg = Escolha primeiro um pino, e depois a casa para ele
peg-pick-a-hole = Escolha uma casa para esse pino
peg-in-tray = A bandeja guarda os pinos que saíram do jogo
peg-nowhere-to-land = Esse pino não tem casa vazia onde cair
peg-no-neighbour = Esse pino não tem vizinho para saltar por cima
peg-start-no-hole =
    { $board ->
       *[english] O tabuleiro inglês não tem a casa { $hole }: liste as casas com pinos, como c3 d4
        [european] O tabuleiro europeu não tem a casa { $hole }: liste as casas com pinos, como c3 d4
        [triangle] O tabuleiro triangular não tem a casa { $hole }: liste as casas com pinos, como c3 d4
    }
peg-start-twice = A casa { $hole } aparece duas vezes na lista
peg-start-size = A posição inicial precisa de pelo menos dois pinos e uma casa vazia

peg-only-jump = Esse é o único salto.
peg-leaves-fewest =
    { $pegs ->
        [one] Isso pode deixar { $pegs } pino, o mínimo possível.
       *[other] Isso pode deixar { $pegs } pinos, o mínimo possível.
    }
peg-out-of-corner = Isso tira um pino do canto.
peg-keeps-together = Isso é o que mais ajuda a manter os pinos juntos e fora dos cantos.

peg-wins =
    { $centre ->
        [yes]
            { $jumps ->
                [1] Isso vence no centro.
               *[other] Isso começa uma sequência de { $jumps } saltos que vence no centro.
            }
       *[no]
            { $jumps ->
                [1] Isso vence.
               *[other] Isso começa uma sequência de { $jumps } saltos que vence.
            }
    }
peg-begins-run = Isso começa uma sequência de { $jumps } saltos com o mesmo pino.
peg-frees-corner = Isso tira um pino do canto, onde ele nunca poderia ser capturado.
peg-joins-lone-peg = Isso dá um vizinho ao pino isolado em { $hole }.
peg-lines-up = Isso prepara o pino para saltar de novo, para { $to }.
peg-sets-up-jump =
    { $there ->
        [yes] Isso põe o pino onde o de { $hole } pode saltar sobre ele.
       *[no] Isso põe o pino onde outro, vindo de { $hole }, pode saltar sobre ele.
    }
peg-clears-hole =
    { $there ->
        [yes] Isso libera { $to } para receber o pino de { $hole }.
       *[no] Isso libera { $to } para receber um pino vindo de { $hole }.
    }
peg-needed-later = Isso põe o pino onde ele será necessário daqui a { $jumps } saltos.
