board-name = Mesa
board-card = { CAP(CARD($card)) }
board-peg = Pino
board-piece = { $piece }, { JOIN($where, with: ", ") }
# "Sem nada" suits a pile of either gender, whatever it holds.
board-pile =
    { $cards ->
        [0] { CAP($pile) }, sem nada
       *[other]
            { $backs ->
                [0] { CAP($pile) }
                [one] { CAP($pile) }, { $backs } fechada
               *[other] { CAP($pile) }, { $backs } fechadas
            }
    }
board-pile-awaits = { CAP($pile) }, sem cartas, recebe { CARD($card, form: "the") }
board-pile-noted = { CAP($pile) }, { $note }
board-control = { $control }. { $pile }
board-draw = Comprar
board-recycle = Reciclar
board-try-pagoda = Experimente o Pagode, feito para o celular em pé

board-picked-up = Você pegou: { $piece }. { $prompt }
board-put-back = De volta ao lugar.
board-prompt-place = Escolha o destino.
board-prompt-partner = Escolha o par.
board-prompt-match = Escolha o par.
board-prompt-hole = Escolha uma casa.
board-prompt-pass = Escolha três e pressione Passar.
board-prompt-discard = Agora descarte, ou bata se puder.
board-prompt-suit = Agora peça um naipe.

board-tile-number =
    { $number ->
        [1] Um
        [2] Dois
        [3] Três
        [4] Quatro
        [5] Cinco
        [6] Seis
        [7] Sete
        [8] Oito
       *[9] Nove
    }
board-tile-suited =
    { $suit ->
        [D] { $number } de círculos
        [B] { $number } de bambus
       *[C] { $number } de caracteres
    }
board-tile-honour =
    { $tile ->
        [EW] Vento leste
        [SW] Vento sul
        [WW] Vento oeste
        [NW] Vento norte
        [RD] Dragão vermelho
        [GD] Dragão verde
        [WD] Dragão branco
        [F1] Flor de ameixeira
        [F2] Flor de orquídea
        [F3] Flor de crisântemo
        [F4] Flor de lótus
        [S1] Estação primavera
        [S2] Estação verão
        [S3] Estação outono
       *[S4] Estação inverno
    }
