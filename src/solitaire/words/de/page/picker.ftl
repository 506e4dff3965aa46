picker-search = Spiele suchen
picker-favourites = Favoriten
picker-recent = Zuletzt gespielt
picker-favourite = Favorit: { $title }
picker-under-way = Begonnen
picker-also-called = Auch bekannt als „{ $name }“
picker-has-way = Mit der Variante „{ $name }“
picker-found =
    { $count ->
        [0] Kein Spiel passt dazu.
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
picker-facts =
    { $minutes } Min. · { $by ->
        [luck] Eher Glück
        [skill] Eher Können
       *[both] Teils Glück
    }

family-klondike = Klondike und Verwandte
    .keywords = Solitär Solitaire Patience Karten Kartenspiel
family-freecell = FreeCell und offene Spiele
    .keywords = Solitär Solitaire Patience Karten Kartenspiel
family-spider = Spider und Verwandte
    .keywords = Solitär Solitaire Patience Karten Kartenspiel
family-climbing = Paare und Ketten
    .keywords = Solitär Solitaire Patience Karten Kartenspiel
family-puzzles = Knobeln und Zeitvertreib
    .keywords = Solitär Solitaire
family-matches = Gegen den Computer
    .keywords = Gegner Karten Kartenspiel

about-klondike = Der Klassiker mit sieben Spalten
    .names = Solitär, Solitaire, Patience, Klassisches Solitär, Kleine Harfe
about-yukon = Kein Talon, und jede Gruppe ist beweglich
    .names = { "" }
about-russian = Yukon, farbrein und viel schwerer
    .names = Russian Solitaire
about-canfield = Baue eine Reserve von 13 Karten ab
    .names = Dämon, Demon, Fascination
about-easthaven = Klondike, reihenweise ausgeteilt
    .names = { "" }
about-forty-thieves = Zwei Kartenspiele, ein Durchgang
    .names = Forty Thieves, 40 Räuber, Vierzig Diebe, Napoleon auf St. Helena, Big Forty, Le Cadran, 40 Thieves
about-freecell = Vier Zellen, und alle Karten offen
    .names = { "" }
about-bakers-game = FreeCell, aber farbrein
    .names = Baker's Game, Bakers Spiel
about-eight-off = Farbrein, mit acht Zellen
    .names = 8 Off
about-seahaven-towers = Zehn Spalten, Lücken nur für Könige
    .names = Towers
about-beleaguered-castle = Zwei Flügel, ganz ohne Zellen
    .names = Beleaguered Castle, Belagerte Festung, Belagertes Schloss
about-bakers-dozen = Dreizehn Spalten, und leer bleibt leer
    .names = Baker's Dozen, Bäckerdutzend
about-spider = Acht Folgen aus zwei Kartenspielen
    .names = Spider Solitär, Spinne
about-spiderette = Spider mit nur 52 Karten
    .names = Kleine Spinne
about-scorpion = Entwirre vier Farben in ganzen Gruppen
    .names = Scorpion
about-simple-simon = Spider mit lauter offenen Karten
    .names = { "" }
about-tripeaks = Drei Gipfel, immer eins rauf oder runter
    .names = Drei Gipfel, Drei Türme, Three Peaks, Tri Towers, Triple Peaks
about-pyramid = Nimm Paare, die 13 ergeben
    .names = Pyramid, Pyramiden-Solitär
about-golf = Räume sieben Spalten ab, unter Par
    .names = One Foundation
about-black-hole = Eine einzige Kette aus 17 Fächern
    .names = Black Hole
about-mahjong = Entferne freie Steine paarweise
    .names = Mah-Jongg, Mahjongg, Shanghai
about-peg = Springe, bis ein Stift übrig ist
    .names = Peg Solitaire, Brett-Solitär, Steckhalma, Einsiedlerspiel, Murmel-Solitär
about-high-low = Rate die nächste Karte
    .names = High or Low, Höher oder niedriger, Hoch oder tief, Hi-Lo
about-hearts = Meide Herz und die Pik-Dame
    .names = Herzeln, Schwarze Katze, Black Lady
about-gin-rummy = Bilde Sätze und Folgen, dann klopfe
    .names = Gin Rommé
about-crazy-eights = Werde alle Karten los. Achten sind Joker
    .names = Mau-Mau, Verrückte Achten, Crazy 8s
