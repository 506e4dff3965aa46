stats-rules = { $title }: { $variant }
stats-nothing = Nada ainda com estas regras. Uma partida conta quando você a termina ou a abandona por outra.
stats-played = Partidas
stats-won = Vitórias
stats-win-rate = Taxa de vitórias
stats-percent = { $share }%
stats-win-streak = Série de vitórias
stats-longest-streak = Maior série de vitórias
stats-helped = Vitórias com ajuda
stats-clean = Vitórias limpas
stats-clean-streak = Série limpa
stats-longest-clean-streak = Maior série limpa
stats-shuffled = Vitórias embaralhando
stats-best-time = Melhor tempo
stats-fewest-moves = Menos jogadas
stats-best-score = Melhor pontuação
stats-average-score = Pontuação média
stats-best-streak = Melhor série
stats-average-streak = Série média
stats-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-about-clean = Vitória limpa é vencer sem desfazer, pedir dica ou reiniciar.
stats-achievements = Conquistas: { $count } de { $all }
stats-earned = Obtida em { $day }
stats-about-links = Partidas iniciadas com as jogadas de um link não contam para taxas nem recordes.
stats-store-silent = O armazenamento deste navegador não responde, então as partidas mais antigas ficaram de fora.
stats-left-out =
    { $count ->
        [one] { $count } resultado ficou de fora, por estar danificado ou ser de uma versão mais nova. Um backup incluirá tudo.
       *[other] { $count } resultados ficaram de fora, por estarem danificados ou serem de uma versão mais nova. Um backup incluirá todos.
    }

stats-chart =
    { $figure } a cada { $size } { $size ->
        [one] partida
       *[other] partidas
    }, começando pelas mais antigas: { JOIN($bars, with: ", ") }
stats-chart-caption =
    { $figure } em { $count } { $count ->
        [0] partidas
        [one] partida
       *[other] partidas
    }, começando pelas mais antigas. Cada barra representa { $size } { $size ->
        [one] partida
       *[other] partidas
    }.

progress-heading = Seu desempenho em { $title }
progress-accuracy =
    { $span ->
        [1] Sua precisão foi de { $lately }% na última partida.
       *[other]
            { $before ->
                [none] Sua precisão foi de { $lately }% nas últimas { $span } partidas.
               *[other] Sua precisão foi de { $lately }% nas últimas { $span } partidas, contra { $before }% antes.
            }
    }
progress-costliest = Hábito que mais custa: { $title }
progress-habit =
    { $games ->
        [1] Na sua última partida.
       *[other] Em { $count } das suas últimas { $games } partidas.
    } { $tip }
progress-lesson = Lição
progress-reviewing = Analisando mais { $count }…

recent-heading = Partidas recentes
recent-outcome =
    { $outcome ->
        [won] Vitória
        [lost] Derrota
        [left] Sem vitória
       *[playing] Em andamento
    }
recent-scored = Pontuação: { $score }
recent-rules =
    { $deal ->
        [none] { $variant }
       *[other] { $variant }, partida { $deal }
    }
recent-resume = Retomar
recent-resume-game = Retomar { $game }
recent-review-game = Análise de { $game }
recent-replay-game = Replay de { $game }
recent-older = Mostrar partidas mais antigas
