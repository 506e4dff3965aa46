mahjong = Mahjong

mahjong-layout = Formato
    .choice =
        { $value ->
           *[turtle] Tartaruga
            [pagoda] Pagode
            [fortress] Fortaleza
        }
mahjong-rules =
    { $layout ->
       *[turtle] Tartaruga
        [pagoda] Pagode
        [fortress] Fortaleza
    }
mahjong-turtle = Tartaruga
    .line = O clássico, melhor em tela larga
mahjong-pagoda = Pagode
    .line = Peças grandes, para o celular em pé
mahjong-fortress = Fortaleza
    .line = Quatro torres e um torreão, na altura certa para o celular deitado

mahjong-stacked-twins = Deixar as duas últimas de um tipo na mesma pilha
    .tip = Tire a peça de uma pilha antes da que está direto na mesa: a gêmea pode estar embaixo.
mahjong-wrong-two = Escolher as duas erradas entre três peças livres
    .tip = Tire as duas que mais prendem outras, e deixe a que não atrapalha nada.
mahjong-hasty-pair = Tirar um par de que as outras duas precisavam
    .tip = Um par que libera pouco pode esperar até que uma terceira peça do tipo fique livre.

mahjong-tile =
    { $tile ->
       *[D1] um de círculos
        [D2] dois de círculos
        [D3] três de círculos
        [D4] quatro de círculos
        [D5] cinco de círculos
        [D6] seis de círculos
        [D7] sete de círculos
        [D8] oito de círculos
        [D9] nove de círculos
        [B1] um de bambus
        [B2] dois de bambus
        [B3] três de bambus
        [B4] quatro de bambus
        [B5] cinco de bambus
        [B6] seis de bambus
        [B7] sete de bambus
        [B8] oito de bambus
        [B9] nove de bambus
        [C1] um de caracteres
        [C2] dois de caracteres
        [C3] três de caracteres
        [C4] quatro de caracteres
        [C5] cinco de caracteres
        [C6] seis de caracteres
        [C7] sete de caracteres
        [C8] oito de caracteres
        [C9] nove de caracteres
        [EW] vento leste
        [SW] vento sul
        [WW] vento oeste
        [NW] vento norte
        [RD] dragão vermelho
        [GD] dragão verde
        [WD] dragão branco
        [F1] flor de ameixeira
        [F2] flor de orquídea
        [F3] flor de crisântemo
        [F4] flor de lótus
        [S1] estação primavera
        [S2] estação verão
        [S3] estação outono
        [S4] estação inverno
    }
    .article =
        { $tile ->
            [F1] a
            [F2] a
            [F3] a
            [F4] a
            [S1] a
            [S2] a
            [S3] a
            [S4] a
           *[other] o
        }
mahjong-place = fileira { $down }, coluna { $across }
mahjong-twins = { FORM($tile, form: "article") } { $tile } na { $here } e a peça igual na { $there }
mahjong-two = { FORM($tile, form: "article") } { $tile } na { $here } e { FORM($other, form: "article") } { $other } na { $there }

mahjong-stack =
    { $free ->
        [yes]
            { $high ->
                [1] fileira { $down }, coluna { $across }
               *[other] fileira { $down }, coluna { $across }, pilha de { $high }
            }
       *[no]
            { $high ->
                [0] fileira { $down }, coluna { $across }
                [1] fileira { $down }, coluna { $across }, peça bloqueada
               *[other] fileira { $down }, coluna { $across }, pilha de { $high }, peça bloqueada
            }
    }
mahjong-removed = peças removidas
mahjong-tiles =
    { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    }
mahjong-pairs =
    { $count ->
        [0] { $count } pares livres
        [one] { $count } par livre
       *[other] { $count } pares livres
    }
mahjong-shuffle-button = Embaralhar

mahjong-pair = Juntar { $pair }
mahjong-shuffle = Embaralhar as peças
mahjong-paired =
    { $twins ->
        [yes] Tirou um par: { $tile }.
       *[no] Juntou { FORM($tile, form: "article") } { $tile } e { FORM($other, form: "article") } { $other }.
    }
mahjong-freed = Liberou: { $tiles }.
mahjong-shuffled =
    As { $tiles } peças foram embaralhadas, e agora dá para tirar todas. { $pairs ->
        [one] { $pairs } par livre.
       *[other] { $pairs } pares livres.
    }
mahjong-dead-end =
    { $pairs ->
        [0] Não há duas peças livres que formem par.
       *[other] Qualquer par deixaria uma pilha alta demais.
    } Depois de embaralhar, dá para tirar o resto.
mahjong-cleared-with =
    { $shuffles ->
        [0] Você limpou a mesa sem embaralhar.
        [one] Você limpou a mesa embaralhando { $shuffles } vez.
       *[other] Você limpou a mesa embaralhando { $shuffles } vezes.
    }

mahjong-tile-gone = Essa peça já foi removida
mahjong-tile-hidden = Essa peça está embaixo de outra
mahjong-tile-covered = { CAP(FORM($tile, form: "article")) } { $tile } tem uma peça em cima
mahjong-tile-blocked = { CAP(FORM($tile, form: "article")) } { $tile } está bloquead{ FORM($tile, form: "article") } dos dois lados
mahjong-needs =
    { $like ->
       *[twin] { CAP(FORM($tile, form: "article")) } { $tile } precisa de outr{ FORM($tile, form: "article") } { $tile }
        [flower] { CAP(FORM($tile, form: "article")) } { $tile } precisa de outra flor
        [season] { CAP(FORM($tile, form: "article")) } { $tile } precisa de outra estação
    }
mahjong-pick-a-match = Escolha um par para { FORM($tile, form: "article") } { $tile }
mahjong-no-match = Nenhuma peça livre faz par com { FORM($tile, form: "article") } { $tile }
mahjong-removed-pile = Os pares vêm para cá depois de removidos
mahjong-over = A partida acabou
mahjong-no-dead-end = Ainda há um par: só dá para embaralhar quando não há saída
mahjong-beyond-shuffle = Há peças demais em uma só pilha: embaralhar não adiantaria

mahjong-not-a-move = { $move } não é uma jogada: escreva duas pilhas, como a4+o4, ou shuffle
mahjong-no-stack =
    { $layout ->
       *[turtle] A Tartaruga não tem a pilha { $stack }
        [pagoda] O Pagode não tem a pilha { $stack }
        [fortress] A Fortaleza não tem a pilha { $stack }
    }
mahjong-empty-stack = Não resta nenhuma peça em { $stack }
mahjong-not-a-tile = Não existe a peça { $tile }: as peças se escrevem como D1, EW ou F4
mahjong-set-size = O Mahjong precisa de { $needed } peças, e não de { $given }
mahjong-set-extra =
    { $needed ->
        [one] O jogo tem { $needed } peça { $tile }, e não { $given }
       *[other] O jogo tem { $needed } peças { $tile }, e não { $given }
    }

mahjong-clears = Isso limpa a mesa.
mahjong-is-safe =
    { $left ->
        [2] Isso é seguro, pois são as duas últimas desse tipo.
       *[4] Isso é seguro, pois as quatro desse tipo estão livres.
    }
mahjong-frees-none =
    { $uncovered ->
       *[0] Isso deixa duas peças a menos para tirar.
        [1] Isso descobre uma peça.
        [2] Isso descobre duas peças.
    }
mahjong-frees-one =
    { $uncovered ->
       *[0] Isso libera { FORM($tile, form: "article") } { $tile }.
        [1] Isso descobre uma peça e libera { FORM($tile, form: "article") } { $tile }.
        [2] Isso descobre duas peças e libera { FORM($tile, form: "article") } { $tile }.
    }
mahjong-frees-two =
    { $uncovered ->
       *[0] Isso libera { FORM($tile, form: "article") } { $tile } e { FORM($other, form: "article") } { $other }.
        [1] Isso descobre uma peça e libera { FORM($tile, form: "article") } { $tile } e { FORM($other, form: "article") } { $other }.
        [2] Isso descobre duas peças e libera { FORM($tile, form: "article") } { $tile } e { FORM($other, form: "article") } { $other }.
    }
mahjong-frees-twins =
    { $uncovered ->
       *[0] Isso libera duas peças iguais.
        [1] Isso descobre uma peça e libera duas iguais.
        [2] Isso descobre duas peças e libera duas iguais.
    }
mahjong-frees-many =
    { $uncovered ->
       *[0] Isso libera { $count } peças.
        [1] Isso descobre uma peça e libera { $count }.
        [2] Isso descobre duas peças e libera { $count }.
    }

mahjong-frees-for-next = Isso libera { FORM($tile, form: "article") } { $tile } para o próximo par.
mahjong-keep = Guarde { FORM($tile, form: "article") } { $tile } na { $here } para a quarta peça desse tipo.
mahjong-left-stacked = Isso deixou as outras duas desse tipo na mesma pilha.
mahjong-win-pairs = Um caminho para a vitória junta { $pair }.
mahjong-win-waits = Um caminho para a vitória guarda cada uma das duas para um par que ainda não estava livre.
