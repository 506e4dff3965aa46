gin-rummy = Gin Rummy

gin-rules =
    { $level ->
        [casual] Básico
       *[strong] Avanzado
        [expert] Experto
    }{ $goal ->
        [100] { "" }
       *[other] , a { $goal }
    }{ $oklahoma ->
        [yes] , Oklahoma
       *[other] { "" }
    }
gin-rule-oklahoma = Cerrar con
    .choice =
        { $value ->
           *[no] 10 o menos
            [yes] Carta vista (Oklahoma)
        }

# A meld carries its own article.
gin-set =
    { $count ->
       *[3] un trío de { RANK($rank, form: "plural") }
        [4] un cuarteto de { RANK($rank, form: "plural") }
    }
gin-run = una escalera { RANK($low, form: "of") } { CARD($high, form: "to") }

gin-group =
    { $kind ->
        [set] Grupo
        [run] Escalera
        [laid-off] Acopladas
        [known] Tiene
       *[deadwood] Sueltas
    }
gin-in = en { $meld }
gin-unmelded =
    { $kind ->
        [laid-off] carta acoplada
       *[deadwood] carta suelta
    }
gin-new-card =
    { $action ->
        [take] carta recién tomada
       *[draw] carta recién robada
    }
gin-seat-deadwood = sueltos: { $deadwood }
gin-seat-action =
    { $action ->
       *[draw] robó del mazo
        [take] tomó la carta vista
        [pass] pasó
    }
gin-limit =
    { $most ->
        [0] Solo gin
       *[other] Cerrar con { $most }
    }{ $doubled ->
        [yes] , puntos dobles
       *[no] { "" }
    }
gin-take-it = Tomar
gin-pass-button = Pasar
gin-discard-button = Descartar
gin-knock-button = Cerrar
gin-gin-button = ¡Gin!

gin-take-or-pass = Toma la carta vista o pasa
gin-both-passed = Nadie la quiso: roba del mazo
gin-draw-or-take = Roba del mazo o toma el descarte
gin-last-turn = Último turno.
gin-to-discard = Elige una carta para descartar
gin-can-knock =
    { $deadwood ->
        [0] ¡Gin! Elige tu descarte
       *[other] Puedes cerrar con { $deadwood }: elige un descarte
    }

gin-take = Tomar { CARD($card, form: "the") }
gin-pass = Dejar pasar { CARD($card, form: "the") }
gin-discard = Descartar { CARD($card, form: "the") }
gin-knock = Cerrar descartando { CARD($card, form: "the") }
gin-go-gin = Hacer gin descartando { CARD($card, form: "the") }

gin-passes =
    { $seat ->
        [you] Dejas pasar { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } deja pasar { CARD($card, form: "the") }.
    }
gin-draws = { SEAT($seat) } roba del mazo.
gin-takes = { SEAT($seat) } toma { CARD($card, form: "the") }.
gin-you-draw =
    { $action ->
        [take] Tomas { CARD($card, form: "the") }.
       *[draw] Robas { CARD($card, form: "the") }.
    }
gin-you-meld =
    { $action ->
        [take] Tomas { CARD($card, form: "the") } y formas { $meld }.
       *[draw] Robas { CARD($card, form: "the") } y formas { $meld }.
    }
gin-discards =
    { $seat ->
        [you] Descartas { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } descarta { CARD($card, form: "the") }.
    }
gin-deadwood = Puntos sueltos: { $deadwood }.
gin-shows =
    { $seat ->
        [you]
            { $count ->
                [0] No muestras ninguna combinación.
               *[other] Muestras { $melds }.
            }
       *[other]
            { $count ->
                [0] { SEAT($seat) } no muestra ninguna combinación.
               *[other] { SEAT($seat) } muestra { $melds }.
            }
    }
gin-lays-off =
    { $seat ->
        [you] Acoplas { CARD($cards, form: "the") }.
       *[other] { SEAT($seat) } acopla { CARD($cards, form: "the") }.
    }

gin-goes-gin =
    { $seat ->
        [you] Haces gin y sumas { $bonus }, más { $against } por las cartas sueltas.
       *[other] { SEAT($seat) } hace gin y suma { $bonus }, más { $against } por las cartas sueltas.
    }
gin-wins =
    { $seat ->
        [you] Cierras con { $deadwood } contra { $against } y sumas { $points }.
       *[other] { SEAT($seat) } cierra con { $deadwood } contra { $against } y suma { $points }.
    }
gin-knocks =
    { $seat ->
        [you] Cierras con { $deadwood }.
       *[other] { SEAT($seat) } cierra con { $deadwood }.
    }
gin-undercuts =
    { $seat ->
        [you] Das el contragolpe con { $deadwood } y sumas { $points }.
       *[other] { SEAT($seat) } da el contragolpe con { $deadwood } y suma { $points }.
    }
gin-doubled = Como la primera carta vista era de picas, se duplica: { $points }.
gin-drawn-hand = Quedan dos cartas en el mazo, así que la mano termina en empate.

gin-not-a-move = { $move } no es una jugada: escribe draw, take, pass, 7h o knock-7h
gin-drawn-already = Ya robaste: ahora descarta
gin-straight-back = No puedes devolver enseguida la carta que acabas de tomar
gin-too-much =
    { $most ->
        [0] Así tus cartas sueltas suman { $deadwood }: esta mano solo termina con gin
       *[other] Así tus cartas sueltas suman { $deadwood }: para cerrar necesitas { $most } o menos
    }
gin-pick-discard-first = Elige primero la carta que vas a descartar
gin-pick-a-card = Pon una carta de tu mano en el descarte

gin-must-draw = Es lo único que puedes hacer, ya que nadie quiso la carta vista.
gin-leaves =
    { $melds ->
        [yes] No te conviene { CARD($card, form: "the") }: combinaría, pero te aportaría muy poco.
       *[no] No te conviene { CARD($card, form: "the") }: no combina con tus cartas.
    }
gin-makes-meld =
    { $ending ->
       *[none] Así formas { $meld }.
        [knock] Así formas { $meld } y puedes cerrar.
        [gin] Así formas { $meld } y haces gin.
    }
gin-allows =
    { $ending ->
       *[knock] Así puedes cerrar.
        [gin] Así haces gin.
    }
gin-cuts-deadwood =
    { $outs ->
        [0] Así tus puntos sueltos bajan a { $deadwood } al descartar { CARD($card, form: "the") }.
        [one] Así tus puntos sueltos bajan a { $deadwood } al descartar { CARD($card, form: "the") }, y { $outs } carta sin ver combinaría con la nueva.
       *[other] Así tus puntos sueltos bajan a { $deadwood } al descartar { CARD($card, form: "the") }, y { $outs } cartas sin ver combinarían con la nueva.
    }
gin-takes-chances =
    { $outs ->
        [0] Vale más que una carta desconocida.
        [one] Así consigues una carta que combinaría con { $outs } carta sin ver.
       *[other] Así consigues una carta que combinaría con { $outs } cartas sin ver.
    }

gin-ends-hand = Así terminas la mano cuando tus cartas sueltas solo suman { $deadwood }.
gin-earns-bonus = Así sumas { $bonus } y todos los puntos sueltos de Norte, sin contragolpe posible.
gin-leaves-least = Así tus puntos sueltos quedan en { $deadwood }, el mínimo posible.
gin-keeps =
    { $outs ->
        [one] Así conservas { CARD($card, form: "the") }, que combinaría con { $outs } carta sin ver.
       *[other] Así conservas { CARD($card, form: "the") }, que combinaría con { $outs } cartas sin ver.
    }
gin-is-safer = Es más seguro que descartar { CARD($card, form: "the") }, que tiene más probabilidad de servirle a Norte.
gin-keeps-chances = Así tus puntos sueltos quedan en { $deadwood }, con buenas opciones al volver a robar.
gin-is-dead = Es un descarte seguro: Norte no puede tener dos cartas que combinen con esta.
gin-waits-for-gin =
    { $outs ->
        [one] Así sigues en busca del gin, y hay { $outs } carta sin ver que te lo daría.
       *[other] Así sigues en busca del gin, y hay { $outs } cartas sin ver que te lo darían.
    }
gin-waits = Así sigues jugando, con tus puntos sueltos en { $deadwood }: cerrar ahora podría darte poco o costarte un contragolpe.

gin-odds =
    { $event ->
       *[hand] Probabilidad de ganar la mano
        [gin] Probabilidad de hacer gin
        [undercut] Probabilidad de darle un contragolpe a Norte
        [their-undercut] Probabilidad de recibir un contragolpe
        [fed] Probabilidad de que Norte tome tu descarte
        [their-gin] Probabilidad de que Norte haga gin
    }: { $yours }% con tu jugada y { $better }% con la mejor.
