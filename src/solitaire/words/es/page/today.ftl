today-level =
    { $place ->
       *[0] Del día
        [1] Fácil
        [2] Medio
        [3] Difícil
    }
today-facts = { $level } · Par { $par }
today-stars = { $count } de 3 estrellas
today-streak =
    { $streak ->
        [one] Racha de { $streak } día
       *[other] Racha de { $streak } días
    }
today-about =
    { $longest ->
        [0] Gana en Klondike cada día para hacer una racha. El par es el número de jugadas del entrenador.
       *[other] La racha se hace con Klondike, y tu mejor marca es { $longest }. El par es el número de jugadas del entrenador.
    }
today-own-game = Tu propia partida
today-more = Más para hoy

today-won-on =
    { $late ->
        [yes] { $day }, recuperado
       *[no] { $day }
    }
today-star-won = Victoria
today-star-goal = Meta alcanzada
today-star-unaided = Sin deshacer y sin pistas
today-star-par = En { $most } jugadas o menos
today-star =
    { $earned ->
        [yes] Estrella: { $reason }.
       *[no] Falta la estrella: { $reason }.
    }
today-under-par = { $under } bajo par: ¡superaste al entrenador!
today-achievement = Logro: { $title }

calendar-longest-streak = Mejor racha
calendar-days-won = Días ganados
calendar-play = Jugar el reparto de hoy
calendar-carry-on = Seguir con el reparto de hoy
calendar-about = Un reparto de { $title } al día, igual para todos y siempre ganable. Los días pasados también cuentan para tu racha.
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day =
    { $won ->
        [yes]
            { $late ->
                [yes] { $day }, recuperado
               *[no] { $day }, ganado
            }
       *[no] { $day }
    }, { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
calendar-stars = ★{ $stars }
calendar-on-the-day = Ganado en su día
calendar-made-up = Recuperado después
