picker-search = Buscar juegos
picker-favourites = Favoritos
picker-recent = Recientes
picker-favourite = Favorito: { $title }
picker-under-way = En curso
picker-also-called = También se llama { $name }
picker-has-way = Se puede jugar como { $name }
picker-found =
    { $count ->
        [0] No coincide ningún juego.
        [one] { $count } juego
       *[other] { $count } juegos
    }
picker-facts =
    { $minutes } min · { $by ->
        [luck] Sobre todo suerte
        [skill] Sobre todo habilidad
       *[both] Suerte y habilidad
    }

family-klondike = Klondike y su familia
    .keywords = solitario solitarios paciencia cartas naipes
family-freecell = Carta Blanca y juegos a la vista
    .keywords = solitario solitarios paciencia cartas naipes
family-spider = Spider y su familia
    .keywords = solitario solitarios paciencia cartas naipes
family-climbing = Parejas y cadenas
    .keywords = solitario solitarios paciencia cartas naipes
family-puzzles = Rompecabezas y pasatiempos
    .keywords = solitario solitarios
family-matches = Contra la máquina
    .keywords = rivales oponentes ordenador computadora cartas naipes

about-klondike = El clásico, con siete columnas
    .names = Solitario, Solitario clásico, Paciencia, Solitaire
about-yukon = Sin mazo, y cualquier grupo se mueve
    .names = Yukon
about-russian = Yukón por palo, y mucho más difícil
    .names = Russian Solitaire
about-canfield = Vacía una reserva de trece cartas
    .names = Demonio, Fascinación, Demon
about-easthaven = Klondike, repartido fila a fila
    .names = { "" }
about-forty-thieves = Dos barajas y una sola pasada del mazo
    .names = 40 ladrones, Napoleón en Santa Elena, Forty Thieves
about-freecell = Cuatro celdas y todas las cartas a la vista
    .names = FreeCell, Solitario Carta Blanca, Celda libre
about-bakers-game = Carta Blanca, pero por palo
    .names = Baker's Game
about-eight-off = Por palo, con ocho celdas
    .names = Ocho fuera, 8 Off
about-seahaven-towers = Diez columnas, y huecos solo para reyes
    .names = Seahaven Towers
about-beleaguered-castle = Dos alas, sin celdas que ayuden
    .names = Castillo sitiado, Beleaguered Castle
about-bakers-dozen = Trece columnas que no se rellenan
    .names = Docena del fraile, Baker's Dozen
about-spider = Completa ocho palos con dos barajas
    .names = Solitario Spider, Araña, Solitario araña
about-spiderette = Spider con una baraja
    .names = Arañita
about-scorpion = Desenreda cuatro palos moviendo cualquier grupo
    .names = Alacrán, Scorpion
about-simple-simon = Spider con todas las cartas a la vista
    .names = Simón el simple
about-tripeaks = Despeja tres picos, un valor arriba o abajo
    .names = Tres picos, Tres torres, Tri Torres
about-pyramid = Retira parejas que sumen 13
    .names = Solitario pirámide, Solitario 13, Pyramid
about-golf = Despeja siete columnas y mejora el par
    .names = Solitario golf
about-black-hole = Una sola cadena con 17 abanicos
    .names = Hoyo negro, Black Hole
about-mahjong = Empareja las fichas libres
    .names = Solitario Mahjong, Solitario chino, Mah-Jongg, Shanghái
about-peg = Salta clavijas hasta dejar una
    .names = Solitario inglés, Solitario de canicas, Solitario de clavijas, Comesolo, Uno solo, Peg Solitaire
about-high-low = Adivina la siguiente carta
    .names = Alta o baja, Más alta o más baja, Hi-Lo, High or Low
about-hearts = Esquiva los corazones y la reina de picas
    .names = Dama de picas, Dama negra, Hearts
about-gin-rummy = Forma grupos y escaleras, y cierra
    .names = { "" }
about-crazy-eights = Quédate sin cartas. El ocho es comodín
    .names = Ocho loco, 8 loco, Crazy Eights
