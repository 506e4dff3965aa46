no-daily-deal = Für diesen Tag ({ $day }) ließ sich keine Verteilung als lösbar nachweisen
hint-though-lost =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }. Zu gewinnen ist die Partie aber nicht mehr.
        [shuffle] { UNSTOPPED($reason) }. Ohne Mischen ist die Partie aber nicht mehr zu gewinnen.
    }
hint-though-unsure =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }. Ob die Partie noch zu gewinnen ist, kann der Solver aber nicht sagen.
        [shuffle] { UNSTOPPED($reason) }. Ob die Partie noch ohne Mischen zu gewinnen ist, kann der Solver aber nicht sagen.
    }

review-lost-by =
    { $rescue ->
       *[none] Zug { $number } hat die Partie gekostet: „{ $move }“.
        [shuffle] Nach Zug { $number } half nur noch Mischen: „{ $move }“.
    }
review-instead =
    { $wins ->
       *[yes]
            { $draws ->
               *[no] Mit „{ $move }“ wäre der Sieg möglich geblieben.
                [yes] Mit Weiterziehen und dann „{ $move }“ wäre der Sieg möglich geblieben.
            }
        [no]
            { $draws ->
               *[no] Besser war „{ $move }“.
                [yes] Besser war Weiterziehen und dann „{ $move }“.
            }
    }
review-draw-instead = Das hatte Zeit. Besser war es, erst zu ziehen und mehr vom Talon zu sehen.
review-habit = { $title }. { $tip }
review-won =
    { $moves ->
        [one] Du hast in { $moves } Zug gewonnen und den Sieg nie aus der Hand gegeben.
       *[other] Du hast in { $moves } Zügen gewonnen und den Sieg nie aus der Hand gegeben.
    }
review-won-anyway =
    { $moves ->
        [one] Du hast in { $moves } Zug gewonnen.
       *[other] Du hast in { $moves } Zügen gewonnen.
    }
review-taken-back =
    { $won ->
       *[yes] Du hast gewonnen, nachdem du einen Verlustzug zurückgenommen hast.
        [no] Du hast einen Verlustzug zurückgenommen, und die Partie ist wieder zu gewinnen.
    }
review-still-winnable = Kein Zug hat diese Partie verdorben: Sie ist noch zu gewinnen.
review-never-winnable = Diese Partie war nie zu gewinnen, egal, was du gespielt hättest.
review-unknown = Der Solver kann nicht sagen, ob diese Partie zu gewinnen war.
review-lost-before = Spätestens mit Zug { $lost } war die Partie verloren. Mehr kann der Solver nicht sagen.
review-winnable-after =
    { $winnable ->
        [0] Am Anfang war die Partie zu gewinnen.
       *[other] Nach Zug { $winnable } war die Partie noch zu gewinnen.
    } Mehr kann der Solver nicht sagen.
review-between =
    { $winnable ->
        [0] Am Anfang war die Partie zu gewinnen, spätestens mit Zug { $lost } war sie verloren.
       *[other] Nach Zug { $winnable } war die Partie noch zu gewinnen, spätestens mit Zug { $lost } war sie verloren.
    } Mehr kann der Solver nicht sagen.
review-seen-all =
    { $piece ->
       *[card] Das war ein Fehler, kein Pech: Du hattest alle Karten gesehen.
        [tile] Das war ein Fehler, kein Pech: Du hattest alle Steine gesehen.
        [peg] Das war ein Fehler, kein Pech: Du hattest alle Stifte gesehen.
    }
review-could-see =
    { $piece ->
       *[card] Nach den Karten, die du sehen konntest, war das ein Fehler.
        [tile] Nach den Steinen, die du sehen konntest, war das ein Fehler.
    } { $odds }
review-odds = Dir blieb eine Chance von { $yours } %, möglich waren { $better } %.
review-bad-luck =
    { $piece ->
       *[card] Das war Pech: Nach den Karten, die du sehen konntest, war der Gewinnzug nicht klar besser.
        [tile] Das war Pech: Nach den Steinen, die du sehen konntest, war der Gewinnzug nicht klar besser.
    }

moment-slip =
    { $undone ->
        [yes] Zug { $number }, zurückgenommen
       *[no] Zug { $number }
    }: { $kind ->
        [unlucky] Pech, das die Partie kostete
       *[mistake]
            { $lost ->
                [yes] ein Fehler, der die Partie kostete
               *[no] ein Fehler
            }
    }
moment-find = Zug { $number }: dein bester Zug
moment-beat = Das gab dir eine Chance von { $yours } %, ein verlockender Zug nur { $other } %.
moment-kept-win =
    { $losers ->
        [1] Damit blieb der Sieg möglich. Ein verlockender Zug hätte ihn gekostet.
       *[other] Damit blieb der Sieg möglich. { $losers } der { $moves } Züge hätten ihn gekostet.
    }
moment-would-leave = Damit wäre eine Chance von { $chance } % geblieben.
moment-would-lose = Das hätte die Partie gekostet.
moment-luck =
    { $good ->
       *[yes] Zug { $number }: Glück
        [no] Zug { $number }: Pech
    }
moment-swing = Deine Chance: vorher { $before } %, danach { $after } %.

level-offer =
    { $level ->
        [casual] Lockere Gegner probieren
       *[strong] Starke Gegner probieren
        [expert] Profi-Gegner probieren
    }
level-why = Du hast { $won } deiner letzten { $matches } Partien gewonnen.

trend-too-few = Nach { $games } Partien steht hier, ob du besser wirst.
trend-wins =
    { $way ->
        [up] Du wirst besser: Du hast { $now } % deiner letzten { $games } Partien gewonnen, davor { $before } %.
        [down] Ein Formtief: Du hast { $now } % deiner letzten { $games } Partien gewonnen, davor { $before } %.
        [faster] Du wirst besser: Du gewinnst immer schneller. Du hast { $now } % deiner letzten { $games } Partien gewonnen, davor { $before } %.
       *[steady] Stabil, vom Zufall abgesehen: Du hast { $now } % deiner letzten { $games } Partien gewonnen, davor { $before } %.
    }
trend-score =
    { $way ->
        [up] Du wirst besser
        [down] Ein Formtief
       *[steady] Stabil, vom Zufall abgesehen
    }: In deinen letzten { $games } Partien lag deine Serie im Schnitt bei { NUMBER($now, minimumFractionDigits: 1, maximumFractionDigits: 1) }, davor bei { NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
