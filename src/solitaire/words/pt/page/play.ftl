toolbar-name = Jogo
button-menu = Menu
button-games = Jogos
button-today = Hoje
button-new-game = Novo jogo
button-restart = Reiniciar
button-auto-complete = Completar
button-undo = Desfazer
button-redo = Refazer
button-hint = Dica
button-sound = Som
button-dismiss = Fechar
button-statistics = Estatísticas
button-review = Análise
button-score-sheet = Placar
button-can-i-win = Ainda dá para vencer?
toolbar-ends-streak = Isso encerraria sua série de { $count } vitórias

header-daily = { $dealt }, { $day }
header-variant = { JOIN($parts, with: " · ") }
header-today =
    { $won ->
        [yes] Hoje, já venceu
        [no] Hoje, ainda não venceu
       *[none] Hoje
    }
header-can-win =
    { $verdict ->
        [winnable] Sim
        [unwinnable] Não
       *[unknown] Talvez
    }
figure-deal = Partida
figure-score = Pontos
figure-bank = Saldo
figure-moves = Jogadas
figure-time = Tempo
figure-streak = Série
figure-best = Melhor
figure-par = Par
figure-goal = Meta
figure-can-win = Vencível
amount-points =
    { $isLoss ->
        [yes] −{ $amount }
       *[no] { $amount }
    }
amount-money =
    { $isLoss ->
        [yes] −${ $amount }
       *[no] ${ $amount }
    }
amount-moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }

aid-none = Sem desfazer, sem dicas
aid-list = { JOIN($aids, with: ", ") }
aid-undos =
    { $count ->
        [0] { $count } jogadas desfeitas
        [one] { $count } jogada desfeita
       *[other] { $count } jogadas desfeitas
    }
aid-hints =
    { $count ->
        [0] { $count } dicas
        [one] { $count } dica
       *[other] { $count } dicas
    }
aid-link =
    { $count ->
        [one] { $count } jogada de um link
       *[other] { $count } jogadas de um link
    }

panel-lost = Fim de jogo
panel-stuck = Sem saída
panel-round-over = Fim da rodada
panel-hand-over = Fim da mão
panel-play-another = Jogar outra
panel-won-again = A primeira vitória é a que conta
panel-hand = Mão { $number }
panel-total = Total
panel-first-win = 1ª vitória com estas regras
panel-wins-in-a-row =
    { $count ->
        [one] { $count } vitória seguida
       *[other] { $count } vitórias seguidas
    }
panel-streak-at-stake = Reiniciar ou Novo jogo encerraria sua série de { $count } vitórias.
panel-no-undo = Sem desfazer
panel-best-streak = Novo recorde de série
panel-record =
    { $record ->
        [time] Novo recorde de tempo
        [moves] Novo recorde de jogadas
        [score] Novo recorde de pontos
       *[streak] Novo recorde de vitórias seguidas
    }

remark-thinking = Pensando…
remark-fair-hint =
    { $piece ->
        [tile] Pelas peças que você viu.
        [peg] Pelos pinos que você viu.
       *[card] Pelas cartas que você viu.
    }
remark-peeking-hint =
    { $piece ->
        [tile] As dicas veem as peças ocultas.
       *[card] As dicas veem as cartas ocultas.
    }
remark-solver-failed = Não foi possível iniciar o solucionador.
remark-no-solver = Este jogo não tem solucionador para consultar
remark-gone-back = { $said } Daqui, dá para vencer.
verdict-answer =
    { $verdict ->
        [winnable] Sim, ainda dá para vencer.
        [unwinnable] Não, esta partida não pode ser vencida.
       *[unknown] Talvez. Daqui, o solucionador não sabe dizer.
    }
verdict-needs-shuffle = Não, só embaralhando.
verdict-looking = Procurando onde ela foi perdida…
verdict-never = Esta partida não tinha solução desde o início.
verdict-unsure = O solucionador não sabe dizer se em algum momento deu para vencer.
verdict-go-back = Voltar aonde dava para vencer

remark-finish-ready = { $said } Já dá para usar Completar.
remark-in-turn = { UNSTOPPED($before) }. { $said }
notice-safe-moves = Mandar as cartas seguras para a base por você?
notice-yes = Sim

remark-undo-goes-back = { $said } Desfazer traz de volta a partida anterior.
remark-ends-streak = { $said } Isso encerra sua série de { $count } vitórias, a menos que você desfaça.
remark-finding-deal = Procurando uma partida vencível…
remark-back-to-day = De volta à partida daquele dia
remark-back-to-game = De volta à sua partida anterior
notice-unproved = { $cause }, então não há partida comprovadamente vencível.
notice-solver-missing = O solucionador não carregou, então não há partida comprovadamente vencível.
notice-none-found =
    { $grade ->
        [easy] Nenhuma partida fácil foi encontrada com estas regras
        [medium] Nenhuma partida média foi encontrada com estas regras
        [hard] Nenhuma partida difícil foi encontrada com estas regras
       *[winnable] Nenhuma partida vencível foi encontrada com estas regras
    }
notice-deal-any = Jogar uma aleatória
notice-game-gone = Ela não está mais guardada
notice-game-unopened = Não foi possível abrir essa partida. { $cause }.
notice-link-opened = O link foi aberto. Sua partida está guardada.
notice-go-back = Voltar para ela
notice-bad-link =
    { $hadGame ->
        [yes] Não é possível abrir esse link. { $cause }. Sua partida continua como estava.
       *[no] Não é possível abrir esse link. { $cause }.
    }
