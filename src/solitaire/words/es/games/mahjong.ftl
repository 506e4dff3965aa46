mahjong = Mahjong

mahjong-layout = Figura
    .choice =
        { $value ->
           *[turtle] Tortuga
            [pagoda] Pagoda
            [fortress] Fortaleza
        }
mahjong-rules =
    { $layout ->
       *[turtle] Tortuga
        [pagoda] Pagoda
        [fortress] Fortaleza
    }
mahjong-turtle = Tortuga
    .line = La clásica, mejor en pantalla ancha
mahjong-pagoda = Pagoda
    .line = Fichas grandes para el teléfono en vertical
mahjong-fortress = Fortaleza
    .line = Cuatro torres y un torreón, de poca altura para el teléfono en horizontal

mahjong-stacked-twins = Dejar las dos últimas iguales en una misma pila
    .tip = Retira una ficha apilada antes que una que esté sobre la mesa: su gemela podría estar debajo.
mahjong-wrong-two = Elegir mal dos de tres fichas libres
    .tip = Retira las dos que más bloquean y deja la que no estorba.
mahjong-hasty-pair = Retirar una pareja que las otras dos necesitaban
    .tip = Una pareja que libera poco puede esperar a que quede libre una tercera ficha igual.

# Flowers and seasons are feminine. Only the masculine tiles have exact twins.
mahjong-tile =
    { $tile ->
       *[D1] uno de círculos
        [D2] dos de círculos
        [D3] tres de círculos
        [D4] cuatro de círculos
        [D5] cinco de círculos
        [D6] seis de círculos
        [D7] siete de círculos
        [D8] ocho de círculos
        [D9] nueve de círculos
        [B1] uno de bambúes
        [B2] dos de bambúes
        [B3] tres de bambúes
        [B4] cuatro de bambúes
        [B5] cinco de bambúes
        [B6] seis de bambúes
        [B7] siete de bambúes
        [B8] ocho de bambúes
        [B9] nueve de bambúes
        [C1] uno de caracteres
        [C2] dos de caracteres
        [C3] tres de caracteres
        [C4] cuatro de caracteres
        [C5] cinco de caracteres
        [C6] seis de caracteres
        [C7] siete de caracteres
        [C8] ocho de caracteres
        [C9] nueve de caracteres
        [EW] viento del este
        [SW] viento del sur
        [WW] viento del oeste
        [NW] viento del norte
        [RD] dragón rojo
        [GD] dragón verde
        [WD] dragón blanco
        [F1] flor de ciruelo
        [F2] flor de orquídea
        [F3] flor de crisantemo
        [F4] flor de loto
        [S1] estación de primavera
        [S2] estación de verano
        [S3] estación de otoño
        [S4] estación de invierno
    }
    .the =
        { $tile ->
           *[D1] el uno de círculos
            [D2] el dos de círculos
            [D3] el tres de círculos
            [D4] el cuatro de círculos
            [D5] el cinco de círculos
            [D6] el seis de círculos
            [D7] el siete de círculos
            [D8] el ocho de círculos
            [D9] el nueve de círculos
            [B1] el uno de bambúes
            [B2] el dos de bambúes
            [B3] el tres de bambúes
            [B4] el cuatro de bambúes
            [B5] el cinco de bambúes
            [B6] el seis de bambúes
            [B7] el siete de bambúes
            [B8] el ocho de bambúes
            [B9] el nueve de bambúes
            [C1] el uno de caracteres
            [C2] el dos de caracteres
            [C3] el tres de caracteres
            [C4] el cuatro de caracteres
            [C5] el cinco de caracteres
            [C6] el seis de caracteres
            [C7] el siete de caracteres
            [C8] el ocho de caracteres
            [C9] el nueve de caracteres
            [EW] el viento del este
            [SW] el viento del sur
            [WW] el viento del oeste
            [NW] el viento del norte
            [RD] el dragón rojo
            [GD] el dragón verde
            [WD] el dragón blanco
            [F1] la flor de ciruelo
            [F2] la flor de orquídea
            [F3] la flor de crisantemo
            [F4] la flor de loto
            [S1] la estación de primavera
            [S2] la estación de verano
            [S3] la estación de otoño
            [S4] la estación de invierno
        }
mahjong-place = fila { $down }, columna { $across }
mahjong-twins = { FORM($tile, form: "the") } ({ $here }) y su gemelo ({ $there })
mahjong-two = { FORM($tile, form: "the") } ({ $here }) y { FORM($other, form: "the") } ({ $there })

mahjong-stack =
    { $free ->
        [yes]
            { $high ->
                [1] fila { $down }, columna { $across }
               *[other] fila { $down }, columna { $across }, pila de { $high }
            }
       *[no]
            { $high ->
                [0] fila { $down }, columna { $across }
                [1] fila { $down }, columna { $across }, ficha bloqueada
               *[other] fila { $down }, columna { $across }, pila de { $high }, bloqueada
            }
    }
mahjong-removed = fichas retiradas
mahjong-tiles =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
mahjong-pairs =
    { $count ->
        [one] { $count } pareja libre
       *[other] { $count } parejas libres
    }
mahjong-shuffle-button = Barajar

mahjong-pair = Emparejar { $pair }
mahjong-shuffle = Barajar las fichas
mahjong-paired =
    { $twins ->
        [yes] Emparejas { FORM($tile, form: "the") }.
       *[no] Emparejas { FORM($tile, form: "the") } y { FORM($other, form: "the") }.
    }
mahjong-freed = Liberas { FORM($tiles, form: "the") }.
mahjong-shuffled =
    Se barajan las { $tiles } fichas, que ahora se pueden despejar. { $pairs ->
        [one] { $pairs } pareja libre.
       *[other] { $pairs } parejas libres.
    }
mahjong-dead-end =
    { $pairs ->
        [0] No hay dos fichas libres que hagan pareja.
       *[other] Cualquier pareja dejaría una pila demasiado alta.
    } Si barajas, el resto se puede despejar.
mahjong-cleared-with =
    { $shuffles ->
        [one] Mesa despejada barajando { $shuffles } vez.
       *[other] Mesa despejada barajando { $shuffles } veces.
    }

mahjong-tile-gone = Esa ficha ya se retiró
mahjong-tile-hidden = Esa ficha está debajo de otra
mahjong-tile-covered = { CAP(FORM($tile, form: "the")) } tiene una ficha encima
mahjong-tile-blocked = { CAP(FORM($tile, form: "the")) } tiene los dos lados bloqueados
mahjong-needs =
    { $like ->
       *[twin] { CAP(FORM($tile, form: "the")) } necesita otro { $tile }
        [flower] { CAP(FORM($tile, form: "the")) } necesita otra flor
        [season] { CAP(FORM($tile, form: "the")) } necesita otra estación
    }
mahjong-pick-a-match = Elige una pareja para { FORM($tile, form: "the") }
mahjong-no-match = Ninguna ficha libre hace pareja con { FORM($tile, form: "the") }
mahjong-removed-pile = Aquí van las parejas que se retiran
mahjong-over = La partida terminó
mahjong-no-dead-end = Solo puedes barajar cuando no hay salida, y aún queda una pareja
mahjong-beyond-shuffle = Hay demasiadas fichas en una misma pila para que barajar sirva de algo

mahjong-not-a-move = { $move } no es una jugada: escribe dos pilas, como a4+o4, o shuffle
mahjong-no-stack =
    { $layout ->
       *[turtle] La Tortuga no tiene la pila { $stack }
        [pagoda] La Pagoda no tiene la pila { $stack }
        [fortress] La Fortaleza no tiene la pila { $stack }
    }
mahjong-empty-stack = No queda ninguna ficha en { $stack }
mahjong-not-a-tile = No existe la ficha { $tile }: las fichas se escriben como D1, EW o F4
mahjong-set-size = Mahjong necesita { $needed } fichas, no { $given }
mahjong-set-extra =
    { $needed ->
        [one] El juego tiene { $needed } ficha { $tile }, no { $given }
       *[other] El juego tiene { $needed } fichas { $tile }, no { $given }
    }

mahjong-clears = Así despejas la mesa.
mahjong-is-safe =
    { $left ->
        [2] Es una jugada segura: son las dos últimas de su tipo.
       *[4] Es una jugada segura: las cuatro de su tipo están libres.
    }
mahjong-frees-none =
    { $uncovered ->
       *[0] Así quedan dos fichas menos por retirar.
        [1] Así destapas una ficha.
        [2] Así destapas dos fichas.
    }
mahjong-frees-one =
    { $uncovered ->
       *[0] Así liberas { FORM($tile, form: "the") }.
        [1] Así destapas una ficha y liberas { FORM($tile, form: "the") }.
        [2] Así destapas dos fichas y liberas { FORM($tile, form: "the") }.
    }
mahjong-frees-two =
    { $uncovered ->
       *[0] Así liberas { FORM($tile, form: "the") } y { FORM($other, form: "the") }.
        [1] Así destapas una ficha, y liberas { FORM($tile, form: "the") } y { FORM($other, form: "the") }.
        [2] Así destapas dos fichas, y liberas { FORM($tile, form: "the") } y { FORM($other, form: "the") }.
    }
mahjong-frees-twins =
    { $uncovered ->
       *[0] Así liberas dos fichas iguales.
        [1] Así destapas una ficha y liberas dos iguales entre sí.
        [2] Así destapas dos fichas y liberas dos iguales entre sí.
    }
mahjong-frees-many =
    { $uncovered ->
       *[0] Así liberas { $count } fichas.
        [1] Así destapas una ficha y liberas { $count }.
        [2] Así destapas dos fichas y liberas { $count }.
    }

mahjong-frees-for-next = Así liberas { FORM($tile, form: "the") } para la siguiente pareja.
mahjong-keep = Conserva { FORM($tile, form: "the") } ({ $here }) para la cuarta ficha de su tipo.
mahjong-left-stacked = Dejó las otras dos de ese tipo en una misma pila.
mahjong-win-pairs = Se gana emparejando { $pair }.
mahjong-win-waits = Se gana guardando cada una de las dos para una pareja que aún no estaba libre.
