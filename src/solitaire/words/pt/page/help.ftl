help-diagram = Um exemplo na mesa
help-tap = Toque em uma carta para jogá-la. Se houver mais de um lugar, eles se acendem: toque em um.
help-drag = Ou arraste a carta, ou dê dois toques para levá-la ao melhor lugar. O clique direito manda para as bases tudo o que puder ir.
help-buttons =
    { $canUndo ->
        [yes] A Dica vem em etapas: onde olhar, a jogada e o porquê.
       *[no] A Dica mostra uma jogada. Toque de novo para saber o porquê.
    }
help-hints-fair = As dicas só usam o que você já viu.
help-hints-win =
    { $game ->
        [peg] Seguindo as dicas, você vence sempre que o solucionador consegue, e no centro, se for possível.
       *[other] Seguindo as dicas, você vence sempre que o solucionador consegue.
    }
help-hints-peek =
    { $piece ->
        [tile] Elas veem as peças ocultas, a menos que você ative Dicas honestas nas Configurações.
       *[card] Elas veem as cartas ocultas, a menos que você ative Dicas honestas nas Configurações.
    }
help-coach = Pelo menu, você pode comparar com a dica sua última jogada ou o que pegou, saber se ainda dá para vencer e analisar uma partida.
help-auto-complete = O botão Completar aparece quando o resto é rotina, e joga por você.

help-played = O que conta como partida jogada?
help-played-answer = Aquela que você termina, ou abandona com Novo jogo ou Reiniciar depois de fazer uma jogada. Fechar a página, abrir um link ou trocar de jogo nunca conta como derrota.
help-kept = Onde minhas partidas ficam guardadas?
help-kept-answer = Neste navegador, neste aparelho. Nada é enviado a lugar nenhum. Para transferi-las, use Backup, no menu.
help-offline = Funciona offline?
help-offline-answer = Sim, depois da primeira visita; o menu avisa quando está pronto. Para instalar, escolha Instalar no menu, ou Adicionar à Tela de Início no menu do navegador.

keys-enter = Enter
keys-space = Espaço
keys-escape = Esc
keys-shift = Shift+{ $key }
keys-control = Ctrl+{ $key }

keys-key = Tecla
keys-does = Ação
keys-off = Os atalhos de letras e números estão desativados nas Configurações.
keys-pick-up = Pegar ou soltar uma carta. Dois toques rápidos a levam ao melhor lugar
keys-move = Navegar pela mesa
keys-move-among =
    { $piece ->
        [tile] Navegar só entre as peças que dá para pegar
        [peg] Navegar só entre os pinos que dá para pegar
       *[card] Navegar só entre as cartas que dá para pegar
    }
keys-put-back =
    { $piece ->
        [tile] Devolver a peça
        [peg] Devolver o pino
       *[card] Devolver a carta
    }
keys-auto-complete = Completar, quando disponível
keys-hint = Dica. De novo para a próxima etapa
keys-why-not = Comparar com a dica o que você pegou, ou sua última jogada
keys-list = Esta lista

keys-draw = Comprar do monte
keys-deal = Distribuir do monte
keys-waste = Pegar a carta do topo do descarte
keys-reserve = Pegar a carta do topo da reserva
keys-columns =
    { $picksUp ->
        [yes] As colunas, em ordem: pegar uma delas, ou soltar nela a parte que servir
       *[no] As pilhas, em ordem: jogar a carta do topo
    }
keys-peaks = Jogar essa carta da fileira de baixo ou, se já saiu, a próxima acima e à direita
keys-cells = Pegar de uma célula ou soltar nela
keys-home =
    { $cells ->
        [yes] Mandar a carta que você pegou, ou a do topo desta pilha, para a base ou para uma célula
       *[no] Mandar a carta que você pegou, ou a do topo desta pilha, para a base
    }
keys-best = Levar a carta que você pegou, ou a do topo desta coluna, ao melhor lugar
keys-play = Jogar uma carta
