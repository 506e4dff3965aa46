screen-send = Enviar desafío
screen-challenge = Desafío
screen-watch = Su partida

challenge-you = Tú
challenge-friend = Tu amigo
challenge-outcome =
    { $outcome ->
        [won] Victoria
        [lost] Derrota
        [over] Fin de la ronda
        [stuck] Sin salida al { $progress }%
       *[playing] Abandono al { $progress }%
    }
challenge-figures = { $time } · { $moves }
challenge-score =
    { $scoredIn ->
        [streak] Racha: { $score }
       *[points] Puntuación: { $score }
    }
challenge-lead =
    { $isBehind ->
        [yes] { $by } de desventaja
       *[no] { $by } de ventaja
    }
challenge-again = No fue al primer intento
challenge-rescues =
    { $count ->
        [one] Barajando { $count } vez
       *[other] Barajando { $count } veces
    }

challenge-text-game = { $title } · { $rules }
challenge-text-daily = Reparto diario, { $day } { $stars }
challenge-text-facts = { JOIN($facts, with: " · ") }
challenge-text-ask =
    { $isReply ->
        [yes] Aquí va mi respuesta. ¿Revancha?
       *[no] ¿Puedes superarlo?
    }
challenge-message = Mensaje y enlace
challenge-name = Tu nombre, si quieres que aparezca
challenge-sent = Enviado.
challenge-copied = Copiado. Pégalo en un mensaje a un amigo.

challenge-from =
    { $isOwn ->
        [yes] Este desafío es tuyo
       *[no] { $name } te desafía
    }
challenge-aim =
    { $aim ->
        [time] Gana el mismo reparto en menos tiempo.
        [score] Juega el mismo reparto y logra mejor puntuación.
       *[further] Gana el mismo reparto, o llega más lejos.
    }
challenge-trust = Las jugadas están comprobadas. El tiempo y las ayudas son los que declara quien lo envía.
challenge-play = Jugar
challenge-carry-on = Continuar
challenge-ghost = Amigo
challenge-percent = { $done }%
challenge-ghost-home = { $name } ya había ganado a estas alturas.

challenge-winner =
    { $winner ->
        [you] Ganas { $by }
        [rival] { $name } gana { $by }
       *[neither] Empate
    }
challenge-by =
    { $by ->
        [score] por puntos
        [time] por tiempo
        [moves] por jugadas
        [rescues] por barajar menos
        [progress] por llegar más lejos
       *[win] sin discusión
    }
challenge-replied = Para la revancha, juega un reparto nuevo y envíalo.
challenge-watch = Ver su partida
challenge-watch-short = Ver
challenge-rematch = Enviar revancha
challenge-try-again = Reintentar
challenge-new-deal = Nuevo reparto
