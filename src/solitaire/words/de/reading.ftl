quote = „{ $text }“
quote-type = ein Wert vom Typ { $type }

not-a-deal = Eine Spielnummer ist eine ganze Zahl von 1 bis { $last }, nicht { $given }
not-a-day = { $text } ist kein Tag von { $first } bis { $last }
not-a-card = { $text } ist keine Karte: Schreibe Wert und Farbe, etwa Ah oder Td
deal-or-cards = Gib entweder eine Spielnummer oder Karten an, nicht beides
cards-not-text = Die Karten müssen Text sein, etwa „5c 7h …“, nicht { $given }
cards-too-long =
    Die Liste der { $piece ->
       *[card] Karten
        [tile] Steine
        [peg] Stifte
    } ist zu lang: Erlaubt sind { $most } Zeichen
deck-wrong = Eine Verteilung braucht { $needed }: { JOIN($faults, with: "; ") }
deck-of-52 = 52 verschiedene Karten
deck-count = angegeben: { NUMBER($count, useGrouping: 0) }
deck-extra =
    { $cards } { $count ->
        [one] kommt
       *[other] kommen
    } { $single ->
       *[yes] doppelt
        [no] zu oft
    } vor
deck-missing =
    { $count ->
        [one] { $cards } fehlt
       *[other] { $cards } fehlen
    }
first-few =
    { $more ->
        [0] { JOIN($shown, with: ", ") }
       *[other] { JOIN($shown, with: ", ") } und { $more } weitere
    }

game-unknown = Es gibt kein Spiel { $game }: Wähle { OR($known) }
rule-unknown =
    { $count ->
        [0] In diesem Spiel gibt es keine Regel { $rule }: Es hat keine zur Auswahl
       *[other] In diesem Spiel gibt es keine Regel { $rule }: Verwende { OR($known) }
    }
rule-value = { $rule } muss { OR($allowed) } sein, nicht { $given }
rule-count = { $rule } muss eine Zahl von 0 bis { $most } oder „unlimited“ sein, nicht { $given }
move-refused = Zug { NUMBER($number, useGrouping: 0) }, { $move }, ist nicht möglich. { $why }

link-altered = Der Link wurde gekürzt oder verändert: Lass ihn dir noch einmal schicken
link-damaged = Der Link ist an dieser Stelle beschädigt: { $place }
link-field-twice = Der Link enthält { $field } zweimal
link-field-unknown = Ein Link hat kein Feld { $field }: Vielleicht ist „{ $meant }“ gemeint
link-moves-twice = Gib entweder Züge oder gepackte Züge an, nicht beides
link-no-deal = Der Link enthält Züge, aber weder Spielnummer noch Karten dazu
link-too-long = Der Link ist zu lang: Erlaubt sind { $most } Zeichen
link-moves-too-long = Die Zugliste im Link ist zu lang: Erlaubt sind { $most } Zeichen
challenge-newer = Das Duell stammt aus einer neueren Version: Aktualisiere das Spiel und öffne es noch einmal
challenge-too-long = Die { $moves } Züge dieser Partie passen in keinen Link. Die Verteilung kannst du im Menü unter „Teilen“ trotzdem senden

not-a-backup = Diese Datei ist kein Solitär-Backup
newer-format =
    { $what ->
       *[save] Der Spielstand stammt aus einer neueren Version
        [result] Ein Ergebnis stammt aus einer neueren Version
        [backup] Das Backup stammt aus einer neueren Version
    } (Format { $format })
newer-game = Der Spielstand stammt aus einer neueren Version: Diese hier kennt kein Spiel { $game }
newer-rule = Der Spielstand stammt aus einer neueren Version: Diese hier kennt keine Regel { $rule }
newer-rules =
    { $rules ->
        [none] Aus einer neueren Version
       *[other] Aus einer neueren Version ({ $rules })
    }
damaged =
    { $what ->
       *[save] Der Spielstand ist beschädigt
        [result] Ein Ergebnis ist beschädigt
        [backup] Das Backup ist beschädigt
        [entry] Eine gespeicherte Partie ist beschädigt
        [note] Der Eintrag zu einer Lektion oder einem Rätsel ist beschädigt
    }: { $cause }
damage-json = kein vollständiges JSON
damage-no-object = kein JSON-Objekt
damage-format = Format { $format } gibt es nicht
damage-field = „{ $field }“ fehlt oder hat den falschen Typ
damage-numbers = „{ $field }“ muss Zahlen enthalten
damage-range = „{ $field }“ liegt außerhalb des erlaubten Bereichs
damage-length = „{ $field }“ ist leer oder zu lang
damage-too-long = „{ $field }“ ist zu lang
damage-game = { $game } ist kein Name eines Spiels
damage-misfiled = unter fremdem Namen abgelegt
damage-mistake = Karten oder Züge sind nicht spielbar
damage-other-result = enthält das Ergebnis einer anderen Partie
save-too-long = Der Spielstand ist zu lang: Erlaubt sind { $most } Zeichen
save-unplayable = Der Spielstand ist beschädigt. { $why }
save-undone = Er enthält zurückgenommene Züge, aber bei „{ $game }“ gibt es kein Zurück
save-usual-rules = Der Spielstand ist bei „usual“ beschädigt. { $why }
