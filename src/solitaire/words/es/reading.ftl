quote = «{ $text }»
quote-type = un valor de tipo { $type }

not-a-deal = Un reparto es un número entero del 1 al { $last }, no { $given }
not-a-day = { $text } no es un día entre { $first } y { $last }
not-a-card = { $text } no es una carta: escribe un valor y un palo, como Ah o Td
deal-or-cards = Indica un número de reparto o las cartas, pero no ambas cosas
cards-not-text = Las cartas deben ser un texto, como «5c 7h …», no { $given }
cards-too-long =
    { $piece ->
       *[card] La lista de cartas
        [tile] La lista de fichas
        [peg] La lista de clavijas
    } es demasiado larga: el límite es de { $most } caracteres
deck-wrong = Un reparto necesita { $needed }: { JOIN($faults, with: "; ") }
deck-of-52 = 52 cartas distintas
deck-count = hay { NUMBER($count, useGrouping: 0) }
deck-extra =
    { $cards } { $count ->
        [one] aparece
       *[other] aparecen
    } { $single ->
       *[yes] por duplicado
        [no] demasiadas veces
    }
deck-missing =
    { $count ->
        [one] falta { $cards }
       *[other] faltan { $cards }
    }
first-few =
    { $more ->
        [0] { JOIN($shown, with: ", ") }
       *[other] { JOIN($shown, with: ", ") } y { $more } más
    }

game-unknown = No existe el juego { $game }: elige { OR($known) }
rule-unknown =
    { $count ->
        [0] La regla { $rule } no existe en este juego: no tiene ninguna para elegir
       *[other] La regla { $rule } no existe en este juego: usa { OR($known) }
    }
rule-value = { $rule } debe ser { OR($allowed) }, no { $given }
rule-count = { $rule } debe ser un número del 0 al { $most } o «unlimited», no { $given }
move-refused = La jugada { NUMBER($number, useGrouping: 0) }, { $move }, no se puede hacer. { $why }

link-altered = El enlace está cortado o alterado: pídelo de nuevo
link-damaged = El enlace está dañado en { $place }
link-field-twice = El enlace indica { $field } dos veces
link-field-unknown = Los enlaces no tienen el campo { $field }: quizá sea «{ $meant }»
link-moves-twice = Indica jugadas o jugadas comprimidas, pero no ambas
link-no-deal = El enlace tiene jugadas, pero no un reparto ni cartas con que jugarlas
link-too-long = El enlace es demasiado largo: el límite es de { $most } caracteres
link-moves-too-long = Las jugadas del enlace ocupan demasiado: el límite es de { $most } caracteres
challenge-newer = El desafío es de una versión más reciente: actualiza el juego y ábrelo de nuevo
challenge-too-long = Las { $moves } jugadas de esta partida no caben en un enlace. Aún puedes enviar el reparto desde Menú, Compartir

not-a-backup = Ese archivo no es una copia de seguridad de Solitario
newer-format =
    { $what ->
       *[save] La partida guardada es de una versión más reciente
        [result] Hay un resultado de una versión más reciente
        [backup] La copia de seguridad es de una versión más reciente
    } (formato { $format })
newer-game = La partida guardada es de una versión más reciente: esta no tiene el juego { $game }
newer-rule = La partida guardada es de una versión más reciente: esta no tiene la regla { $rule }
newer-rules =
    { $rules ->
        [none] De una versión más reciente
       *[other] De una versión más reciente ({ $rules })
    }
damaged =
    { $what ->
       *[save] La partida guardada está dañada
        [result] Hay un resultado dañado
        [backup] La copia de seguridad está dañada
        [entry] Hay una partida guardada dañada
        [note] El registro de una lección o un ejercicio está dañado
    }: { $cause }
damage-json = no es un JSON completo
damage-no-object = no es un objeto JSON
damage-format = no existe el formato { $format }
damage-field = «{ $field }» falta o es de un tipo incorrecto
damage-numbers = «{ $field }» debe contener números
damage-range = «{ $field }» está fuera de rango
damage-length = «{ $field }» está vacío o es demasiado largo
damage-too-long = «{ $field }» es demasiado largo
damage-game = { $game } no es el nombre de ningún juego
damage-misfiled = figura con un nombre que no es el suyo
damage-mistake = sus cartas o jugadas no se pueden jugar
damage-other-result = contiene el resultado de otra partida
save-too-long = La partida guardada es demasiado larga: el límite es de { $most } caracteres
save-unplayable = La partida guardada está dañada. { $why }
save-undone = Tiene jugadas deshechas, pero en { $game } no se puede deshacer
save-usual-rules = La partida guardada está dañada en «usual». { $why }
