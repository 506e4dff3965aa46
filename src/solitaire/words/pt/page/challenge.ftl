screen-send = Desafiar um amigo
screen-challenge = Desafio
screen-watch = Partida do amigo

challenge-you = Você
challenge-friend = Seu amigo
challenge-outcome =
    { $outcome ->
        [won] Venceu
        [lost] Perdeu
        [over] Fim da rodada
        [stuck] Travou em { $progress }%
       *[playing] Parou em { $progress }%
    }
challenge-figures = { $time } · { $moves }
challenge-score =
    { $scoredIn ->
        [streak] Série de { $score }
       *[points] Pontuação: { $score }
    }
challenge-lead =
    { $isBehind ->
        [yes] { $by } atrás
       *[no] { $by } à frente
    }
challenge-again = Não foi a primeira tentativa
challenge-rescues =
    { $count ->
        [0] Não embaralhou
        [one] Embaralhou { $count } vez
       *[other] Embaralhou { $count } vezes
    }

challenge-text-game = { $title } · { $rules }
challenge-text-daily = Partida do dia, { $day } { $stars }
challenge-text-facts = { JOIN($facts, with: " · ") }
challenge-text-ask =
    { $isReply ->
        [yes] Aí vai minha resposta. Revanche?
       *[no] Consegue fazer melhor?
    }
challenge-message = Mensagem e link
challenge-name = Seu nome, se quiser que ele apareça
challenge-sent = Enviado.
challenge-copied = Copiado. Cole e mande para um amigo.

challenge-from =
    { $isOwn ->
        [yes] Este é o seu próprio desafio
       *[no] { $name } desafia você
    }
challenge-aim =
    { $aim ->
        [time] Vença a mesma partida em menos tempo.
        [score] Jogue a mesma partida e faça uma pontuação melhor.
       *[further] Vença a mesma partida ou vá mais longe.
    }
challenge-trust = As jogadas foram conferidas. Quanto ao tempo e à ajuda, vale a palavra de quem enviou.
challenge-play = Jogar
challenge-carry-on = Continuar
challenge-ghost = Amigo
challenge-percent = { $done }%
challenge-ghost-home = { $name } já tinha vencido a esta altura.

challenge-winner =
    { $winner ->
        [you] Você venceu { $by }
        [rival] { $name } venceu { $by }
       *[neither] Deu empate
    }
challenge-by =
    { $by ->
        [score] na pontuação
        [time] no tempo
        [moves] no número de jogadas
        [rescues] por embaralhar menos
        [progress] por ir mais longe
       *[win] sem precisar de desempate
    }
challenge-replied = Para uma revanche, jogue uma nova partida e envie.
challenge-watch = Assistir à partida
challenge-watch-short = Assistir
challenge-rematch = Enviar revanche
challenge-try-again = Tentar de novo
challenge-new-deal = Nova partida
