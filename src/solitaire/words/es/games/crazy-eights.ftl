crazy-eights = Ochos locos

eights-players = Jugadores
    .choice =
        { $value ->
           *[2] Dos
            [3] Tres
            [4] Cuatro
        }
eights-rules =
    { $level ->
        [casual] { $players } jugadores, básico
       *[strong] { $players } jugadores, avanzado
        [expert] { $players } jugadores, experto
    }{ $drawing ->
        [choice] , robo a voluntad
       *[other] { "" }
    }{ $actions ->
        [yes] , cartas especiales
       *[other] { "" }
    }
eights-drawing = Robar
    .choice =
        { $value ->
           *[need] Si nada encaja
            [choice] A voluntad
        }
eights-rule-actions = Doses, reinas y ases
    .choice =
        { $value ->
           *[no] Normales
            [yes] Roba 2, salta, invierte
        }
eights-two-players = Dos jugadores
    .line = Siete cartas cada uno, contra un rival avanzado
eights-three-players = Tres jugadores
    .line = Cinco cartas cada uno, contra rivales de nivel básico
eights-four-players = Cuatro jugadores
    .line = Cinco cartas cada uno, contra rivales avanzados
eights-expert = Experto
    .line = Contra un rival que lee tu juego y se anticipa

eights-suit =
    { $suit ->
        [c] ♣{ "\uFE0E" } Tréboles
        [d] ♦{ "\uFE0E" } Diamantes
        [h] ♥{ "\uFE0E" } Corazones
       *[s] ♠{ "\uFE0E" } Picas
    }
eights-what-fits =
    { $rank ->
        [8] Juega { SUIT($suit, form: "a") } o un ocho
       *[other] Juega { SUIT($suit, form: "a") }, { RANK($rank, form: "a") } o un ocho
    }
eights-must-draw = Nada encaja: roba del mazo
eights-two-or-draw =
    { $may ->
        [yes] Juega un dos o roba { $count }
       *[no] No tienes un dos: roba { $count }
    }
eights-owed = Roba { $count }
eights-way =
    { $left ->
       *[yes] ↻ Giro horario
        [no] ↺ Giro antihorario
    }
eights-holds = en mano: { $points }
eights-went-out = sin cartas

eights-play = Jugar { CARD($card, form: "the") } y pedir { SUIT($suit) }
eights-names =
    { $seat ->
        [you] Juegas { CARD($card, form: "the") } y pides { SUIT($suit) }.
       *[other] { SEAT($seat) } juega { CARD($card, form: "the") } y pide { SUIT($suit) }.
    }
eights-you-draw = Robas { CARD($card, form: "the") }.
eights-draws =
    { $count ->
        [0] No queda nada que robar.
        [1] { SEAT($seat) } roba.
       *[other] { SEAT($seat) } roba { $count }.
    }
eights-pay = Robar { $count } del mazo
eights-skipped =
    { $seat ->
        [you] Pierdes el turno.
       *[other] { SEAT($seat) } pierde el turno.
    }
eights-reversed = Cambia el sentido del juego.
eights-one-left = Queda una carta.
eights-restocked = Se baraja el descarte para formar un mazo nuevo.
eights-goes-out =
    { $seat ->
        [you] Te quedas sin cartas.
       *[other] { SEAT($seat) } se queda sin cartas.
    } Las que quedan en mano suman { $points }.
eights-blocked = La mano queda bloqueada. Quien menos tiene, { $least }, suma las diferencias: { $points }.

eights-must-play = Solo puedes robar cuando no puedes jugar
eights-no-stock = El mazo está vacío, así que debes jugar
eights-name-a-suit = Pide un palo para el ocho
eights-not-a-move = { $move } no es una jugada: escribe draw, una carta como 7h, o bien 8h-s para un ocho
eights-pick-a-card = Juega una carta de tu mano sobre el descarte

eights-nothing-fits = Es lo único que puedes hacer, porque no encaja nada de tu mano.
eights-last-card = Es tu última carta, así que ganas la mano.
eights-only-card = Es la única de tus cartas que encaja.
eights-next-lacks = Así dejas el juego en { SUIT($suit) }, un palo con el que el siguiente jugador ya tuvo que robar.
eights-saves-eight = Así guardas tu ocho para cuando no encaje nada más.
eights-keeps-suit = Así dejas el juego en { SUIT($suit) }, y tienes { $count } más de ese palo.
eights-sheds =
    { $points ->
        [one] Así te quitas { $points } punto.
       *[other] Así te quitas { $points } puntos.
    }
eights-passes-debt = Así el siguiente jugador roba { $count }, salvo que tenga un dos.
eights-holds-up =
    { $two ->
        [yes] Así el siguiente jugador roba dos cartas, salvo que tenga un dos.
       *[no] Así el siguiente jugador pierde el turno.
    }
eights-spends-eight =
    { $count ->
        [one] Así te quitas 50 puntos, ahora que a un rival solo le queda { $count } carta.
       *[other] Así te quitas 50 puntos, ahora que a un rival solo le quedan { $count } cartas.
    }
eights-turns-suit = Así dejas el juego en { SUIT($suit) }, con { $count } de ese palo sin ver.
eights-keeps-two = Así guardas tu dos para un castigo mayor.
eights-draws-for-more = Así guardas para después las cartas que encajan, y quizá te salga un ocho.

eights-odds =
    { $event ->
       *[out] Probabilidad de ganar la mano
        [their-draw] Probabilidad de que robe el siguiente jugador
        [draw] Probabilidad de robar en tu próximo turno
        [caught] Probabilidad de quedarte con un ocho en la mano
        [their-out] Probabilidad de que el siguiente jugador se quede sin cartas
    }: { $yours }% con tu jugada y { $better }% con la mejor.
