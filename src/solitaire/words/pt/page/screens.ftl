screen-back = Voltar
screen-close = Fechar
screen-loading = Um momento…
screen-daily = Partida do dia
screen-deal = Regras e partida
screen-rules = Regras
screen-replay = Replay
screen-share = Compartilhar
screen-settings = Configurações
screen-help = Como jogar
screen-keys = Atalhos de teclado
screen-backup = Backup

menu-review = Analisar esta partida
menu-replay = Rever esta partida
menu-last-game = Voltar à última partida
menu-install = Instalar
menu-update = Mudar para a nova versão
menu-close-tabs = Para mudar para a nova versão, feche antes as outras abas do jogo.
menu-game =
    { $deal ->
        [none] { $title }. { $variant }.
       *[other] { $title }, partida { $deal }. { $variant }.
    }
menu-needs-https = Aqui dá para jogar e salvar, mas não para instalar: isso exige HTTPS.
menu-offline-ready = Pronto para jogar offline.
menu-offline-not-ready = Ainda não está pronto para jogar offline.
menu-credit = Figuras do baralho por Adrian Kennard.
menu-licences = Licenças

dealing-other-game = Escolher outro jogo
dealing-grades = Novas partidas
dealing-grade =
    { $grade ->
        [winnable] Vencível
        [easy] Fácil
        [medium] Média
        [hard] Difícil
       *[any] Aleatória
    }
dealing-proved =
    { $count ->
        [1] Todas, exceto Aleatória, são comprovadamente vencíveis. Toque nas regras para distribuir.
       *[other] Todas, exceto Aleatória, são comprovadamente vencíveis. Agora escolha as regras para distribuir.
    }
dealing-own-mix = Do seu jeito
dealing-numbered = Partida numerada
dealing-number = Número da partida
dealing-this-number = (esta é a { $deal })
dealing-any-number = Qualquer
dealing-next = Próxima partida
dealing-next-number = Próxima partida: { $deal }
dealing-range = { $first }–{ $last }
dealing-won = Partidas vencidas com estas regras: { JOIN($numbers, with: ", ") }
dealing-all-won = Mostrar todas
dealing-deal = Distribuir

timeline-gone = Essa partida não está mais guardada
timeline-findings = As conclusões do treinador
timeline-reviewing = Analisando
timeline-table = A mesa depois da jogada { $count }
timeline-position = { $count } de { $last }.
timeline-standing =
    { $verdict ->
        [winnable] { $count } de { $last }. Dá para vencer.
        [unwinnable] { $count } de { $last }. Perdida.
       *[unknown] { $count } de { $last }.
    }{ $chance ->
        [none] { "" }
       *[other] { " " }Chance de { $chance }%.
    }
timeline-move = Jogada
timeline-first = Ir para o início
timeline-previous = Jogada anterior
timeline-play = Reproduzir
timeline-pause = Pausar
timeline-next = Próxima jogada
timeline-last = Ir para o fim
review-offer =
    { $accuracy ->
        [none] Análise
       *[other] Precisão: { $accuracy }%
    }
review-accuracy = Precisão
review-choices = Suas escolhas
review-luck = Sorte
review-points =
    { $size ->
        [0] 0
       *[other]
            { $up ->
                [yes] +{ $size }
               *[no] −{ $size }
            }
    }
review-about = O gráfico mostra sua chance de vencer. A precisão é quanto dela você mantém ao longo de dez escolhas.
review-about-hand = O gráfico mostra sua chance de vencer a partida. Cada escolha é avaliada pelo que você tinha visto.
review-hand = Mão { $number } de { $hands }
review-hand-earlier = Mão anterior
review-hand-later = Mão seguinte
review-hand-standing =
    { $chance ->
        [none] Mão { $number }.
       *[other] Chance na partida: { $chance }%.
    }
menu-review-hand = Analisar a última mão
recall-nothing = Nada foi jogado ainda.
moment-show = Mostrar
moment-yours = Sua jogada
moment-other =
    { $kind ->
       *[mistake] Jogada melhor
        [unlucky] Jogada vencedora
        [find] Jogada tentadora
    }
moment-lesson = Lição: { $title }
moment-summary = Resumo
moment-try-again = Tentar de novo
moment-next = Próximo
figure-chance = Chance
chance-about = A chance indica com que frequência se vence daqui jogando bem, a julgar só pelo que você viu.
chance-of-a-fair-deal = Esta partida foi escolhida por ser vencível. A chance supõe cartas embaralhadas ao acaso, então não leva isso em conta.

share-heading =
    { $what ->
        [deal] Esta partida
        [puzzle] Este quebra-cabeça
       *[position] Esta posição
    }
share-about =
    { $what ->
        [deal] As mesmas cartas e regras, desde o início.
        [puzzle] O mesmo tabuleiro e as mesmas regras, desde o início.
       *[position] Com todas as jogadas que você fez até agora.
    }
share-link =
    { $what ->
        [deal] Link desta partida
        [puzzle] Link deste quebra-cabeça
       *[position] Link desta posição
    }
share-copy = Copiar
share-copy-what =
    { $what ->
        [deal] Copiar a partida
        [puzzle] Copiar o quebra-cabeça
       *[position] Copiar a posição
    }
share-send = Enviar
share-send-what =
    { $what ->
        [deal] Enviar a partida
        [puzzle] Enviar o quebra-cabeça
       *[position] Enviar a posição
    }
share-copied = Copiado.
share-selected = O link está selecionado: agora é só copiar.

backup-about = Suas partidas, estatísticas e configurações ficam guardadas neste navegador e em nenhum outro lugar. O backup é um arquivo com tudo isso, por segurança ou para levar a um celular novo.
backup-advice = A restauração acrescenta ao que já está aqui e não remove nada, então não faz mal repeti-la. O Safari apaga os dados de um site depois de uma semana sem visitas, a menos que ele esteja na sua tela de início.
backup-restore = Restaurar de um arquivo
backup-save = Salvar backup
backup-progress = Progresso
backup-saved = Salvo como { $file }.
backup-sent = Enviado como { $file }.
backup-not-saved = Não foi salvo.
backup-partial = Faltam nele suas partidas mais antigas, pois o armazenamento deste navegador não responde.
backup-tap-again = Seu backup está pronto. Toque de novo em Salvar backup para escolher o destino.
backup-restored =
    Backup restaurado: { $results } { $results ->
        [0] resultados
        [one] resultado
       *[other] resultados
    } e { $saves } { $saves ->
        [0] partidas salvas
        [one] partida salva
       *[other] partidas salvas
    }.
backup-restored-none = Backup restaurado.
backup-nothing-new = Backup restaurado. Todas as partidas dele já estavam aqui.
backup-split =
    { $count ->
        [one] Foram mantidas as duas versões de { $count } partida que seguiu dois caminhos.
       *[other] Foram mantidas as duas versões de { $count } partidas que seguiram dois caminhos.
    }
backup-mended =
    { $count ->
        [one] { $count } registro danificado foi reparado.
       *[other] { $count } registros danificados foram reparados.
    }
backup-withdrawn =
    { $count ->
        [one] Foi anulada a derrota de { $count } partida retomada.
       *[other] Foram anuladas as derrotas de { $count } partidas retomadas.
    }
backup-failed = { UNSTOPPED($cause) }. Nada foi alterado.
backup-store-full = O armazenamento deste navegador está cheio
backup-store-silent = O armazenamento deste navegador não responde
backup-no-store = Este navegador não tem armazenamento que possa receber um backup
backup-other-tab = Suas partidas não paravam de mudar em outra aba: feche-a e tente de novo
backup-too-large = Esse arquivo é grande demais: o limite é de { $most } MB
backup-not-one = Esse arquivo não é um backup do jogo Paciência, ou está incompleto
