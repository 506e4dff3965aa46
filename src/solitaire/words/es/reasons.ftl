is-safe = Es una jugada segura: ninguna carta necesita ir sobre esta.
turns-a-card = Así descubres una carta oculta.
gets-a-card-home = Así subes otra carta a la base.
clears-a-card = Así quitas una carta de la mesa.
finishes-a-run = Así completas una escalera del rey al as.
plays-the-waste = Así pones en juego una carta del descarte.
plays-the-reserve = Así pones en juego una carta de la reserva.
frees-a-cell = Así liberas una celda.
empties-a-column = Así vacías una columna.
empties-for = Así vacías una columna para { CARD($card, form: "the") }.
helps-to-empty = Esto ayuda a vaciar una columna.
uncovers = Así destapas { CARD($card, form: "the") }.
digs-for = Así te acercas { CARD($card, form: "to") }.
uncovers-a-place =
    { $digs ->
       *[no] Así destapas { CARD($card, form: "the") }: encima irá { CARD($other, form: "the") }.
        [yes] Así te acercas { CARD($card, form: "to") }: encima irá { CARD($other, form: "the") }.
    }
uncovers-for-home =
    { $digs ->
       *[no] Así destapas { CARD($card, form: "the") }, que subirá a la base.
        [yes] Así te acercas { CARD($card, form: "to") }, que subirá a la base.
    }
uncovers-to-build =
    { $digs ->
       *[no] Así destapas { CARD($card, form: "the") }, que irá sobre { CARD($onto, form: "the") }.
        [yes] Así te acercas { CARD($card, form: "to") }, que irá sobre { CARD($onto, form: "the") }.
    }
makes-a-place =
    { $cell ->
       *[no] Así abres un lugar para { CARD($card, form: "the") }.
        [yes] Así liberas una celda y abres un lugar para { CARD($card, form: "the") }.
    }
lets-follow =
    { $cell ->
       *[no] Así podrá subir después { CARD($card, form: "the") }.
        [yes] Así liberas una celda y podrá subir después { CARD($card, form: "the") }.
    }
towards-a-run = Esto ayuda a completar una escalera en { $moves } jugadas.
towards-a-turn = Esto ayuda a descubrir una carta de la columna { $column } en { $moves } jugadas.
towards-a-gap = Esto ayuda a vaciar la columna { $column } en { $moves } jugadas.
towards-home = Esto ayuda a subir { CARD($card, form: "the") } en { $moves } jugadas.
prepares = Así preparas jugadas posteriores.
first-step = Es el primer paso para destapar otra carta.
all-that-is-left = Es lo único que queda por probar.
leads-to-a-play = Así llegas a una carta que se puede jugar.
shows-a-card = Así sale una carta que no has visto.
shows-more = Así ves más cartas del mazo, y conviene verlas antes de elegir.
brings-up =
    { $card ->
        [none] Así sale una carta que puedes jugar
       *[other] Así sale { CARD($card, form: "the") }
    }{ $draws ->
        [none] { "" }
        [one] { " " }tras robar { $draws } vez
       *[other] { " " }tras robar { $draws } veces
    }{ $recycled ->
        [yes] , reciclando el descarte.
       *[no] { "." }
    }
keep-to-build = Conserva { CARD($card, form: "the") }: encima irá { CARD($other, form: "the") }.

deals-cards =
    { $left ->
        [1] Así entran en juego las últimas cartas.
       *[other] Así entran en juego cartas nuevas.
    }
fills-for-deal = Así ocupas una columna vacía, algo obligatorio antes de repartir.
completes-a-run = Así completas una escalera de { SUIT($suit) }, del rey al as.
makes-a-run = Así formas una escalera de { $count } { SUIT($suit) }.
frees-for-column = Así liberas { CARD($card, form: "the") }, que irá a una columna vacía.
frees-for-card = Así liberas { CARD($card, form: "the") }, que irá sobre { CARD($onto, form: "the") }.
digs-for-hidden = Así te acercas a una carta oculta de la columna { $column }.
helps-to-empty-column = Esto ayuda a vaciar la columna { $column }.
arranges-for-deal =
    { $moves ->
        [1] Así ordenas las columnas para el próximo reparto.
       *[other] Es una de las { $moves } jugadas que ordenan las columnas para el próximo reparto.
    }
first-step-to-a-run = Es el primer paso para destapar una carta o completar una escalera.
longer-run = Así alargas una escalera del mismo palo.
must-deal = Así entran cartas nuevas, ya que ninguna otra jugada ayuda.
allows-a-deal = Así ocupas una columna para poder repartir.

habit-early-deal = Repartir demasiado pronto
    .tip = Un reparto tapa todas las columnas: antes descubre lo que puedas y ordena tus escaleras por palo.
habit-column-given-away = Regalar una columna vacía
    .tip = Usa las columnas vacías para ordenar tus escaleras, y ocúpalas de forma definitiva solo si no hay más remedio.
habit-broken-run = Romper una escalera del mismo palo
    .tip = Mantén unida la escalera, salvo que valga más la carta que destapas.
habit-off-suit = Mezclar palos pudiendo seguir el mismo
    .tip = Ordena primero por palo: las cartas de palos distintos no se mueven juntas.

habit-early-home = Subir demasiado pronto una carta intermedia
    .tip = Deja la carta en la mesa mientras otra más baja pueda necesitar ir encima.
habit-wasted-column = Dar una columna vacía a la carta equivocada
    .tip = Antes de ocupar una columna, mira qué carta destaparía más al ir ahí.
habit-emptied-column = Vaciar una columna para siempre
    .tip = No se puede volver a ocupar, así que deja ahí su última carta para poner otras encima.
habit-full-cells = Ocupar una celda cuando quedaban pocas
    .tip = Antes de usar una de las dos últimas celdas, mira cómo volverás a vaciarla.
habit-buried-card = Enterrar más una carta que podía subir
    .tip = Saca las cartas que necesitan las bases antes de poner otras en sus columnas.
habit-wrong-card = Elegir mal entre dos cartas que encajan
    .tip = Si sirven dos cartas, mueve la que destape más.
habit-wrong-dig = Despejar la columna equivocada
    .tip = Gasta tus espacios libres en la columna que tenga más cerca una carta que pueda subir.
habit-hasty-draw = Robar cuando había que jugar una carta
    .tip = Repasa toda la mesa antes de robar: la ocasión puede no repetirse.
habit-covered-columns = Repartir demasiado pronto
    .tip = Un reparto tapa todas las columnas: antes descubre lo que puedas y sube las cartas seguras.

clears-the-table = Así despejas la mesa.
starts-a-run = Así empiezas una cadena de { $count } cartas.
carries-on-the-run =
    { $count ->
        [one] Así sigue la cadena, y después viene { $count } carta más.
       *[other] Así sigue la cadena, y después vienen { $count } cartas más.
    }
uncovers-to-climb =
    { $moves ->
        [1] Así destapas { CARD($card, form: "the") }, que va a continuación.
       *[other] Así destapas { CARD($card, form: "the") }, que irá en { $moves } jugadas.
    }
brings-up-a-place =
    { $draws ->
        [none] Así sale una carta sobre la que poner { CARD($card, form: "the") }.
       *[other] Así, tras robar { $draws } veces, sale una carta sobre la que poner { CARD($card, form: "the") }.
    }
leads-to = Así llegas { CARD($card, form: "to") }.
keep-for-later = Deja { CARD($card, form: "the") } para una cadena posterior.
habit-short-run = Hacer una cadena corta habiendo una más larga
    .tip = Antes de jugar una carta, sigue hasta el final cada camino, hacia arriba y hacia abajo.
habit-spent-link = Jugar una carta que hacía falta en otra cadena
    .tip = Cuenta las cartas de cada valor. Si a uno le quedan pocas vecinas, resérvaselas.
