lesson-first-moves = Primeras jugadas
    .moral = Estas son las primeras jugadas. En una partida, el botón Pista te muestra una buena cuando la pidas.
lesson-loses = Desde aquí, este reparto no se puede ganar.

lesson-rule-alternate = Las columnas van de mayor a menor, alternando rojo y negro.
lesson-rule-in-suit = Las columnas van de mayor a menor, del mismo palo.
lesson-rule-any-suit = Las columnas van de mayor a menor, sin importar el palo.
lesson-rule-groups = Cualquier carta boca arriba se mueve con todas las que tenga encima.
lesson-rule-runs = Una escalera se mueve en bloque.
lesson-rule-suited-runs = Las cartas solo se mueven juntas si son del mismo palo.
lesson-rule-whole-suits = Un palo se retira cuando forma una escalera del rey al as.
lesson-rule-home = Ganas al subir cada palo a su base, empezando por el as.
lesson-rule-any-base = Aquí cada palo sube a partir del valor que se repartió en la base.
lesson-rule-kings = Solo un rey puede ocupar una columna vacía.
lesson-rule-cells = En una celda cabe una carta cualquiera.
lesson-rule-reserve = La reserva muestra sus cartas de una en una.
lesson-rule-draw = En el mazo hay más cartas.
lesson-rule-waste = La carta que robaste se puede jugar.
lesson-rule-deal = Cuando te quedes sin jugadas, reparte más cartas.
lesson-rule-climb = Despeja la mesa jugando un valor por encima o por debajo.
lesson-rule-pairs = Despeja la pirámide con parejas que sumen 13.
lesson-rule-lone-kings = Un rey vale 13 por sí solo.

lesson-build = Pon { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
lesson-pair = Empareja { CARD($card, form: "the") } con { CARD($onto, form: "the") }.
lesson-play = Juega { CARD($card, form: "the") }.
lesson-send-home = Sube { CARD($card, form: "the") } a su base.
lesson-tap-stock = Toca el mazo.
lesson-draw = Pulsa Robar.
lesson-turn = Descubre una carta oculta.
lesson-uncover = Destapa { CARD($card, form: "the") }.
lesson-uncover-no-cell = Destapa { CARD($card, form: "the") } sin ocupar una celda.
lesson-join = Une { CARD($card, form: "the") } a su propio palo.
lesson-complete = Completa un palo.
lesson-longer-run = Encajan dos cartas. Juega la que empieza la cadena más larga.
lesson-two-fit = Sobre { CARD($onto, form: "the") } encajan dos cartas. Mueve la mejor.

lesson-left = Así { CARD($card, form: "the") } se queda donde estaba.
lesson-left-apart = Así { CARD($card, form: "the") } y { CARD($onto, form: "the") } siguen sin juntarse.
lesson-left-out = Así { CARD($card, form: "the") } se queda en la mesa.
lesson-left-stock = Eso también vale. Por ahora, prueba con el mazo.
lesson-left-covered = Así { CARD($card, form: "the") } sigue tapad{ CARD($card, form: "o") }.
lesson-left-in-cell = Así { CARD($card, form: "the") } se queda en su celda.
lesson-left-no-gap = Así no te queda ninguna columna vacía.
lesson-left-hidden =
    { $count ->
        [one] Así { CARD($card, form: "the") } se queda sobre una carta oculta.
       *[other] Así { CARD($card, form: "the") } se queda sobre { $count } cartas ocultas.
    }

lesson-taken-hidden =
    { $count ->
        [one] Ahora { CARD($onto, form: "the") } está ocupad{ CARD($onto, form: "o") }, y { CARD($card, form: "the") } se queda sobre una carta oculta.
       *[other] Ahora { CARD($onto, form: "the") } está ocupad{ CARD($onto, form: "o") }, y { CARD($card, form: "the") } se queda sobre { $count } cartas ocultas.
    }
lesson-taken-covered = Ahora { CARD($onto, form: "the") } está ocupad{ CARD($onto, form: "o") }, y { CARD($card, form: "the") } sigue tapando { CARD($other, form: "the") }.
lesson-turned = Así descubres una carta oculta.
lesson-cost-a-cell =
    Destapas la carta, pero ocupas una celda. { $count ->
        [one] Te queda { $count }.
       *[other] Te quedan { $count }.
    }
lesson-mixed = { CAP(CARD($card, form: "the")) } y { CARD($other, form: "the") } son de distinto palo, así que no se mueven en bloque.
lesson-run-goes = { CAP(CARD($card, form: "the")) } empieza una cadena de { $count }.
lesson-run-ends = Nada encaja sobre { CARD($card, form: "the") }, así que esa cadena se queda en { $count }.
lesson-go-on = Encajan dos cartas. Juega la que permite seguir la cadena.
lesson-dead-end = Nada encaja sobre { CARD($card, form: "the") } y no hay mazo, así que se acaba la partida.
lesson-partner-gone = Sin { CARD($onto, form: "the") }, { CARD($card, form: "the") } no tiene pareja y sigue tapando { CARD($other, form: "the") }.

lesson-first-minute = El primer minuto
    .moral = En eso consiste el juego: descubrir todas las cartas y subirlas a las bases.
lesson-first-minute-idea = Toca o arrastra las cartas para ordenarlas de mayor a menor, alternando rojo y negro.
lesson-turn-first = Primero, descubre una carta
    .moral = Si puedes elegir, haz la jugada que descubre una carta oculta.
lesson-turn-first-idea = Las cartas ocultas te separan de la victoria.
lesson-deepest = Primero, la pila más alta
    .moral = Si dos jugadas descubren una carta, ve adonde haya más ocultas.
lesson-deepest-idea = Cuenta las cartas ocultas.
lesson-deeper = Esa columna ocultaba { $count } cartas, y la otra solo { $fewer }.
lesson-which-king = ¿Qué rey?
    .moral = Dale la columna vacía al rey que tapa cartas ocultas.
lesson-two-kings = Dos reyes quieren la columna vacía. Mueve el mejor.
lesson-column-taken =
    { $count ->
        [one] Ahora la columna está ocupada, y { CARD($card, form: "the") } se queda sobre una carta oculta.
       *[other] Ahora la columna está ocupada, y { CARD($card, form: "the") } se queda sobre { $count } cartas ocultas.
    }
lesson-hold-back = Cuándo guardarse una carta
    .moral = Si te sobran pasadas, deja la carta en el descarte hasta que otra la necesite.
lesson-hold-back-idea = Las cartas del descarte volverán a salir.
lesson-play-or-draw = { CAP(CARD($card, form: "the")) } encaja sobre { CARD($onto, form: "the") }. ¿{ CAP(CARD($card, form: "it")) } juegas o robas?
lesson-twin-blocked = Luego aparece { CARD($card, form: "the") }, y { CARD($other, form: "the") } le ha quitado el lugar.
lesson-twin-fits = Luego aparece { CARD($card, form: "the") }, y su lugar sigue libre.
lesson-take-back = Bajar de la base
    .moral = Una carta que subió demasiado pronto puede bajar para recibir a otra.
lesson-take-back-idea = Una carta puede bajar de su base.
lesson-make-a-place = Abre un lugar para { CARD($card, form: "the") }.
lesson-one-pass = Con una sola pasada
    .moral = Si las pasadas son limitadas, no dejes pasar una carta que otra necesita.
lesson-one-pass-idea = En esta partida solo hay una pasada del mazo.
lesson-buried-for-good = Ahora { CARD($card, form: "the") } queda enterrad{ CARD($card, form: "o") }, y no hay segunda pasada.
lesson-recycle = Antes de reciclar
    .moral = Si las pasadas son limitadas, juega todo lo que puedas antes de reciclar.
lesson-recycle-idea = El mazo está vacío y queda un reciclaje.
lesson-best-move = Busca la mejor jugada.
lesson-recycle-spent = Así gastas el último reciclaje, y ahora hay que robar { $count } veces para llegar { CARD($card, form: "to") }.
lesson-frees-next = Así liberas { CARD($card, form: "the") }, que también se puede jugar.

lesson-dig = En busca de la siguiente carta
    .moral = Céntrate en las columnas donde una carta que puede subir tenga pocas encima.
lesson-dig-idea = Busca una carta que pueda subir a la base.
lesson-freed = Así { CARD($card, form: "the") } queda libre para subir.
lesson-cells = Mantén libres las celdas
    .moral = Vacía una celda siempre que puedas, y antes de ocuparla piensa cómo la vaciarás.
lesson-cells-idea = Cada celda ocupada acorta las escaleras que puedes mover.
lesson-cell-back = Así recuperas una celda.
lesson-taken-cell = Ahora { CARD($onto, form: "the") } está ocupad{ CARD($onto, form: "o") }, y { CARD($card, form: "the") } se queda en su celda.
lesson-last-cell = Usa la última celda de modo que recuperes una enseguida.
lesson-cells-full = Ahora todas las celdas están llenas y ninguna carta puede salir de ellas.
lesson-empty-column = Lo que vale una columna vacía
    .moral = Intenta vaciar una columna. Admite una escalera entera y duplica lo que puedes mover.
lesson-empty-column-idea = Una columna vacía duplica las cartas que puedes mover.
lesson-run-moves = Con una columna vacía, estas { $count } cartas se mueven a la vez.
lesson-run-too-long = Sin columnas vacías, la escalera { CARD($card, form: "of") } es demasiado larga para ir sobre { CARD($onto, form: "the") }.
lesson-not-yet-home = Aún no la subas
    .moral = No adelantes mucho un palo mientras lo necesiten cartas más bajas.
lesson-better-than-home = { CAP(CARD($card, form: "the")) } puede subir a la base. Busca una jugada mejor.
lesson-home-too-soon = Con { CARD($onto, form: "the") } en la base, { CARD($card, form: "the") } no tiene cómo salir de su celda.

lesson-in-suit = Ordena por palo
    .moral = Ordena por palo siempre que puedas, para que tus escaleras puedan seguir moviéndose.
lesson-two-places = { CAP(CARD($card, form: "the")) } encaja en dos lugares. Elige uno.
lesson-move-as-one = Luego se mueven en bloque y se descubre una carta oculta.
lesson-pinned = { CAP(CARD($card, form: "the")) } es de otro palo, así que { CARD($other, form: "the") } queda atrapad{ CARD($other, form: "o") } sobre cartas ocultas.
lesson-deal-last = Ordena antes de repartir
    .moral = Une todos los palos que puedas antes de repartir.
lesson-deal-last-idea = Un reparto tapa todas las columnas.
lesson-before-deal = ¿Hay algo que hacer antes de repartir?
lesson-joined = Así unes { CARD($card, form: "the") } a su propio palo.
lesson-dealt-apart = El reparto entierra { CARD($card, form: "the") } y { CARD($onto, form: "the") } antes de que puedas unir las dos cartas.
lesson-whole-runs = No rompas tus escaleras
    .moral = Ocupa una columna con una carta suelta o una escalera entera, no con parte de una.
lesson-whole-runs-idea = No puedes repartir si hay una columna vacía.
lesson-fill = Ocúpala sin romper tus escaleras.
lesson-runs-whole = Todas las escaleras siguen enteras y ya puedes repartir.
lesson-parted = Así separas { CARD($card, form: "the") } { CARD($onto, form: "of") }, y el reparto entierra las dos cartas.
lesson-left-gap = Sigue habiendo una columna vacía, así que no puedes repartir.

lesson-rule-free-tiles = Una ficha está libre si no tiene nada encima y un lado está despejado.
lesson-match = Empareja estas dos.
lesson-left-tiles = Esa pareja también vale. Por ahora, empareja las dos marcadas.
lesson-three-free = Hay tres fichas libres iguales a la marcada. Empareja dos de ellas para liberarla.
lesson-still-blocked = Así la ficha marcada sigue bloqueada.

lesson-rule-jump = Una clavija salta sobre su vecina y la captura.
lesson-jump = Salta al centro.
lesson-left-peg = Ese salto también vale. Por ahora, salta con la clavija marcada.
lesson-rule-one-peg = Ganas si queda una sola clavija.
lesson-find-jump = Busca el salto que lo consigue.
lesson-stranded = Así quedan { $count } clavijas aisladas, sin ningún salto.

lesson-rule-call = El dos es la carta más baja, y el as, la más alta.
lesson-rule-gone = Una carta que ya salió no vuelve a salir.
lesson-call = ¿Qué es más probable: que la siguiente sea mayor o menor que { CARD($card, form: "the") }?
lesson-odds = De las cartas que quedaban, { $higher } eran mayores y { $lower }, menores.

lesson-rule-pass = La mano empieza con un pase de cartas.
lesson-pass = Elige estas tres cartas y pásalas.
lesson-left-pass = Puedes pasar tres cualesquiera. Por ahora, pasa las marcadas.
lesson-rule-trick = Sigue el palo. La carta más alta se lleva la baza.
lesson-duck = Los puntos son malos, así que no te lleves esta baza.
lesson-took-points = Así te llevas la baza y sus { $count } puntos.
lesson-rule-void = Si no puedes seguir el palo, juega cualquier carta.
lesson-shed = Deshazte de la que más puntos cuesta.
lesson-kept-queen = Así te quedas con { CARD($card, form: "the") }, que vale 13.

lesson-rule-melds = Una combinación son tres o más cartas del mismo valor, o seguidas del mismo palo.
lesson-take = Toma { CARD($card, form: "the") } si con eso formas una.
lesson-left-meld = Así renuncias { CARD($card, form: "to") }, que formaba una combinación.
lesson-rule-deadwood = Las cartas sin combinar quedan sueltas, y sus puntos cuentan en tu contra.
lesson-discard = Descarta para quedarte con el mínimo.
lesson-more-deadwood = Sin { CARD($card, form: "the") } tendrías menos puntos sueltos: { $count }.
lesson-rule-knock = Con 10 puntos sueltos o menos puedes cerrar, y la mano termina.
lesson-knock = Elige { CARD($card, form: "the") } y cierra.
lesson-no-knock = La mano sigue, aunque podías cerrar con { $count }.

lesson-rule-match = Iguala el palo o el valor de la carta superior.
lesson-rule-eights = Un ocho va sobre cualquier carta.
lesson-sure-out = Juega de modo que tu última carta encaje seguro.
lesson-may-not-fit = Así te quedas con { CARD($card, form: "the") }, que quizá no encaje.
