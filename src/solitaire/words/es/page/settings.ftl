settings-shared = Se muestran los ajustes de { $title }, y valen para todos los juegos.
settings-play = Juego
settings-coach = Entrenador
settings-seeing = Visibilidad
settings-figures = Puntos y reloj

settings-language = Idioma
settings-language-auto = El del navegador
settings-language-missing = Ese idioma necesita conexión la primera vez.
settings-letters = Letras locales en las cartas: { $letters }
settings-pace = Ritmo de los rivales
settings-sort = Ordenar mi mano
settings-high-first = Cartas altas primero
settings-face = Cara de las cartas
settings-table = Mesa
settings-back = Dorso de las cartas
settings-theme = Claro u oscuro
settings-choice =
    { $choice ->
        [steady] Pausado
        [brisk] Ágil
        [instant] Sin pausa
        [suit] Por palo
        [rank] Por valor
        [classic] Clásica
        [big] Grande
        [simple] Simple
        [green] Verde
        [blue] Azul
        [wine] Vino
        [slate] Pizarra
        [walnut] Nogal
        [contrast] Contraste
        [red] Rojo
        [violet] Violeta
        [ink] Tinta
        [light] Claro
        [dark] Oscuro
       *[auto] Auto
    }

settings-pick-up = Un toque solo selecciona
settings-pick-up-about = Luego toca su destino, o arrastra
settings-one-tap =
    { $game ->
        [pyramid] Un toque retira una pareja
        [mahjong] Un toque retira una pareja
        [peg] Un toque hace un salto
       *[other] Un toque hace la mejor jugada
    }
settings-one-tap-about =
    { $game ->
        [pyramid] La carta sale con su mejor pareja
        [mahjong] La ficha sale con su mejor pareja
        [peg] El que parezca mejor, si hay varios
       *[other] Toca otra vez para llevar la carta al siguiente lugar
    }
settings-safe-home =
    { $game ->
        [pyramid] Los reyes se retiran solos
        [mahjong] Las parejas seguras se retiran solas
       *[other] Las cartas seguras suben solas
    }
settings-safe-home-about =
    { $game ->
        [pyramid] En cuanto quedan libres
        [mahjong] Solo las que no pueden costarte la partida
       *[other] Solo las que ya no pueden hacer falta
    }
settings-left-handed = Modo zurdo
settings-left-handed-about =
    { $hasOpponents ->
        [yes] Invierte los botones
       *[no] Invierte la mesa y los botones
    }
settings-stock-bottom =
    { $near ->
        [c] Celdas abajo
        [f] Bases abajo
       *[s] Mazo abajo
    }
settings-stock-bottom-about =
    { $near ->
        [c] Con las bases, al alcance del pulgar
       *[other] Al alcance del pulgar
    }
settings-sounds = Sonidos
settings-haptics = Vibración
settings-haptics-about = Un toque leve en cada jugada
settings-letter-keys = Atajos de letras y números
settings-whole-hints = Pista completa de una vez
settings-whole-hints-about = La jugada y su motivo, con una sola pulsación
settings-fair-hints = Pistas justas
settings-fair-hints-about =
    { $piece ->
        [tile] Solo usan las fichas que has visto, así que pueden fallar
       *[card] Solo usan las cartas que has visto, así que pueden fallar
    }
settings-show-chance = Mostrar la probabilidad de ganar
settings-always-outlook = Mostrar siempre si aún puedo ganar
settings-large-print = Letra grande
settings-four-colour = Baraja de cuatro colores
settings-four-colour-about =
    { $alternates ->
        [yes] Rojo y naranja van sobre negro y azul
       *[no] Diamantes naranjas y tréboles azules
    }
settings-highlight-free = Resaltar las fichas libres
settings-highlight-free-about = Oscurece las que aún no se pueden tomar
settings-hide-clock = Ocultar el reloj
settings-hide-score = Ocultar la puntuación
settings-bank = Saldo acumulado en Vegas
settings-bank-about = Conserva tus ganancias de un reparto a otro
