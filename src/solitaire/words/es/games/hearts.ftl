hearts = Corazones

hearts-rules =
    { $level ->
        [casual] Básico
       *[strong] Avanzado
        [expert] Experto
    }{ $goal ->
        [100] { "" }
       *[other] , a { $goal }
    }{ $jack ->
        [yes] , jota de diamantes
       *[other] { "" }
    }{ $queen ->
        [yes] , la reina rompe corazones
       *[other] { "" }
    }
hearts-rule-jack = Jota de diamantes
    .choice =
        { $value ->
           *[no] Normal
            [yes] Vale −10
        }
hearts-rule-queen = Qué rompe corazones
    .choice =
        { $value ->
           *[no] Un corazón
            [yes] También la reina
        }

hearts-passed-to = para { SEAT($seat, form: "whom") }
hearts-played-by =
    { $led ->
        [yes] carta de salida, jugada por { SEAT($seat, form: "whom") }
       *[no] carta jugada por { SEAT($seat, form: "whom") }
    }
hearts-taken-by =
    { $last ->
        [yes] última baza, ganada por { SEAT($seat, form: "whom") }
       *[no] cartas ganadas por { SEAT($seat, form: "whom") }
    }
hearts-winning-card = se lleva la baza
hearts-seat-points =
    { $how ->
        [over] mano: { $points }
        [gain] { $points }
       *[loss] +{ $points }
    }
hearts-button =
    { $way ->
       *[left] Pasar a la izq.
        [across] Pasar al frente
        [right] Pasar a la der.
    }
hearts-arrow =
    { $way ->
       *[left] ←
        [across] ↑
        [right] →
    }
hearts-choose-for = Elige tres cartas para { SEAT($seat) }
hearts-last-trick-sign = Última baza
hearts-recalled =
    { $took ->
        [yes] Ganada por { SEAT($seat, form: "whom") }
       *[no] { SEAT($seat) }
    }
hearts-suit-sign = Corazones
hearts-suit-state =
    { $broken ->
        [yes] rotos
       *[no] sin romper
    }

hearts-to-pass =
    { $way ->
       *[left] Pasa tres cartas a la izquierda, a { SEAT($seat) }
        [across] Pasa tres cartas al frente, a { SEAT($seat) }
        [right] Pasa tres cartas a la derecha, a { SEAT($seat) }
    }
hearts-to-lead =
    { $first ->
        [yes] Sal con el dos de tréboles
       *[no] Sales tú
    }
hearts-to-follow = Juega { SUIT($suit, form: "a") }
hearts-to-discard =
    { $first ->
        [yes] Sin { SUIT($suit) }: tira otra carta
       *[no] Sin { SUIT($suit) }: juega cualquier carta
    }
hearts-passed-you = { SEAT($seat) } te pasó las cartas marcadas.
hearts-hold-hand = En esta mano no se pasan cartas.

hearts-pass = Pasar { CARD($cards, form: "the") }
hearts-you-pass = Pasas { CARD($cards, form: "the") } a { SEAT($to) }.
hearts-passes =
    { $to ->
        [you] { SEAT($seat) } te pasa tres cartas.
       *[other] { SEAT($seat) } pasa tres cartas a { SEAT($to) }.
    }
hearts-you-receive = Recibes { CARD($cards, form: "the") }.
hearts-leads =
    { $seat ->
        [you] Sales con { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } sale con { CARD($card, form: "the") }.
    }
hearts-now-broken = Se rompen corazones.
hearts-takes =
    { $seat ->
        [you]
            { $points ->
                [0] Te llevas la baza.
                [one] Te llevas la baza, con { $points } punto.
               *[other] Te llevas la baza, con { $points } puntos.
            }
       *[other]
            { $points ->
                [0] { SEAT($seat) } se lleva la baza.
                [one] { SEAT($seat) } se lleva la baza, con { $points } punto.
               *[other] { SEAT($seat) } se lleva la baza, con { $points } puntos.
            }
    }
hearts-moon =
    { $seat ->
        [you] ¡Haces pleno!
       *[other] ¡{ SEAT($seat) } hace pleno!
    } Los demás suman { $points } cada uno.
hearts-jack-taken = La jota de diamantes es para { SEAT($seat, form: "whom") }.
hearts-points-taken = Puntos: { $shares }.

hearts-seat-card =
    { $spoken ->
        [yes] { SEAT($seat) }, { CARD($card) }.
       *[no] { SEAT($seat) } { $card }
    }
hearts-trick = Esta baza: { SENTENCES($plays) }
hearts-last-trick = Última baza: { SENTENCES($plays) }
hearts-no-lead = Aún no ha salido nadie
hearts-no-trick-yet = Aún nadie se ha llevado una baza

hearts-follow = Debes seguir el palo: juega { SUIT($suit, form: "a") }
hearts-no-points = En la primera baza no se pueden tirar puntos
hearts-not-broken = Aún no se han roto corazones: sal con otro palo
hearts-two-must-lead = Hay que salir con el dos de tréboles
hearts-pass-three = Elige tres cartas para pasar
hearts-no-passing-now = Ahora no se pasan cartas: juega una
hearts-pick-three = Elige tres cartas y luego pulsa Pasar
hearts-pick-a-card = Juega una carta de tu mano
hearts-not-a-move =
    { $passing ->
        [yes] { $move } no es una jugada: escribe tres cartas, como 2c+3d+Qs
       *[no] { $move } no es una jugada: escribe una carta, como Qs
    }

hearts-passes-for-moon = Así conservas una mano que puede hacer pleno.
hearts-passes-queen =
    { $voids ->
        [0] Así te libras de la reina de picas.
       *[other] Así te libras de la reina de picas y te quedas sin { JOIN(SUIT($suits), with: " ni ") } para seguir el palo.
    }
hearts-passes-high-spade =
    { $voids ->
        [0] Así te libras de una pica que podría llevarse la reina.
       *[other] Así te libras de una pica que podría llevarse la reina y te quedas sin { JOIN(SUIT($suits), with: " ni ") } para seguir el palo.
    }
hearts-passes-suit =
    { $guards ->
        [0] Así te quedas sin { JOIN(SUIT($suits), with: " ni ") } para seguir el palo.
        [one] Así te quedas sin { JOIN(SUIT($suits), with: " ni ") } para seguir el palo, y proteges la reina con { $guards } pica más.
       *[other] Así te quedas sin { JOIN(SUIT($suits), with: " ni ") } para seguir el palo, y proteges la reina con otras { $guards } picas.
    }
hearts-passes-safest =
    { $guards ->
        [0] Así te queda la mano que parece tener menos riesgo de llevarse puntos.
        [one] Así te queda la mano que parece tener menos riesgo de llevarse puntos, y proteges la reina con { $guards } pica más.
       *[other] Así te queda la mano que parece tener menos riesgo de llevarse puntos, y proteges la reina con otras { $guards } picas.
    }

hearts-only-card = Es la única carta que puedes jugar.
hearts-all-taken = Vale tanto como cualquier otra, porque ya salieron todos los puntos.
hearts-shoots = Así vas por el pleno: nadie más tiene puntos, y tu mano puede llevárselos todos.
hearts-stops-moon = Así intentas llevarte un punto, porque { SEAT($seat) } los tiene todos hasta ahora y puede hacer pleno.
hearts-guards-moon = Así te proteges del pleno, porque { SEAT($seat) } tiene todos los puntos hasta ahora.
hearts-takes-jack = Así te llevas la jota de diamantes.
hearts-waits-for-jack = Así guardas { CARD($card, form: "the") } para llevarte la jota.

hearts-drives-out-queen = Esto ayuda a hacer caer la reina de picas, sin riesgo de llevártela.
hearts-leads-lowest = Así no puedes llevarte la baza: todas las cartas de { SUIT($suit) } que faltan por salir son más altas.
hearts-leads-last = Así te quedas sin { SUIT($suit) } y podrás tirar otras cartas cuando salga ese palo.
hearts-leads-low = Es tan baja que probablemente alguien tendrá que superarla.
hearts-leads-early = Así gastas una carta de { SUIT($suit) } mientras es probable que todos sigan el palo.
hearts-leads-cheapest = Es la salida que parece menos costosa, ahora y después.

hearts-throws-queen = Así le das la reina de picas a otro jugador.
hearts-throws-high-spade = Así tiras una pica que podría llevarse la reina.
hearts-throws-point = Así le das un punto a otro jugador.
hearts-throws-last = Así tiras tu última carta de { SUIT($suit) }.
hearts-throws-winner = Así tiras una carta que podría llevarse una baza más adelante.
hearts-throws-spare = Así tiras una carta que no te hace falta.

hearts-drops-queen = Así sueltas la reina bajo una pica más alta.
hearts-ducks =
    { $highest ->
        [yes] Es la más alta de tus cartas que no pueden llevarse la baza.
       *[no] Así no puedes llevarte la baza.
    }
hearts-high-on-clean-trick = Así gastas una carta más alta en una baza sin puntos.
hearts-high-on-first-trick = Así gastas una carta más alta en la primera baza, donde no se permiten puntos.
hearts-must-take = Es la carta que te conviene soltar, ya que te llevarás la baza de todos modos.
hearts-may-be-beaten = Es tu carta más baja, así que es la más fácil de superar.
hearts-under-queen = Así quedas por debajo de la reina de picas.
hearts-pays-now =
    { $certain ->
        [yes] Así te llevas esta baza, pero te libras de una carta que podría costarte más después.
       *[no] Así te arriesgas a llevarte esta baza, pero te libras de una carta que podría costarte más después.
    }
hearts-high-now = Así gastas ahora una carta que podría llevarse puntos después.

hearts-odds =
    { $event ->
       *[trick] Probabilidad de llevarte esta baza
        [queen] Probabilidad de llevarte la reina
        [jack] Probabilidad de llevarte la jota
        [moon] Probabilidad de hacer pleno
        [their-moon] Probabilidad de que otro haga pleno
        [clean] Probabilidad de no llevarte puntos
    }: { $yours }% con tu jugada y { $better }% con la mejor.
