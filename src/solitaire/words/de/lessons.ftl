lesson-first-moves = Erste Züge
    .moral = Das waren die ersten Züge. Im Spiel zeigt dir „Tipp“ jederzeit einen guten Zug.
lesson-loses = Von hier aus ist diese Partie nicht zu gewinnen.

lesson-rule-alternate = In den Spalten legst du absteigend an, Rot auf Schwarz und Schwarz auf Rot.
lesson-rule-in-suit = In den Spalten legst du absteigend in derselben Farbe an.
lesson-rule-any-suit = In den Spalten legst du absteigend an, egal in welcher Farbe.
lesson-rule-groups = Jede offene Karte lässt sich verschieben, mit allem, was auf ihr liegt.
lesson-rule-runs = Eine Folge wandert als Ganzes.
lesson-rule-suited-runs = Nur Karten einer Farbe wandern zusammen.
lesson-rule-whole-suits = Reicht eine Farbe vom König bis zum Ass, verlässt sie den Tisch.
lesson-rule-home = Du gewinnst, wenn jede Farbe im Ziel liegt, vom Ass aufwärts.
lesson-rule-any-base = Hier beginnt jede Farbe im Ziel mit dem Wert, der dort ausgeteilt wurde.
lesson-rule-kings = In eine leere Spalte darf nur ein König.
lesson-rule-cells = In eine Zelle passt eine beliebige Karte.
lesson-rule-reserve = Die Reserve zeigt immer nur eine Karte.
lesson-rule-draw = Im Talon liegen weitere Karten.
lesson-rule-waste = Die gezogene Karte kannst du spielen.
lesson-rule-deal = Gehen dir die Züge aus, teile neue Karten aus.
lesson-rule-climb = Räume den Tisch ab: immer einen Wert höher oder niedriger.
lesson-rule-pairs = Räume die Pyramide mit Paaren ab, die 13 ergeben.
lesson-rule-lone-kings = Ein König zählt allein schon 13.

lesson-build = Lege { CARD($card, form: "acc") } auf { CARD($onto, form: "acc") }.
lesson-pair = Bilde ein Paar aus { CARD($card, form: "dat") } und { CARD($onto, form: "dat") }.
lesson-play = Spiele { CARD($card, form: "acc") }.
lesson-send-home = Lege { CARD($card, form: "acc") } ins Ziel.
lesson-tap-stock = Tippe auf den Talon.
lesson-draw = Drücke „Ziehen“.
lesson-turn = Decke eine Karte auf.
lesson-uncover = Lege { CARD($card, form: "acc") } frei.
lesson-uncover-no-cell = Lege { CARD($card, form: "acc") } frei, ohne eine Zelle zu belegen.
lesson-join = Lege { CARD($card, form: "acc") } an die eigene Farbe an.
lesson-complete = Vollende eine Farbe.
lesson-longer-run = Zwei Karten passen. Spiele die mit der längeren Kette.
lesson-two-fit = Zwei Karten passen auf { CARD($onto, form: "acc") }. Nimm die bessere.

lesson-left = So bleibt { CARD($card, form: "nom") } liegen.
lesson-left-apart = So bleiben { CARD($card, form: "nom") } und { CARD($onto, form: "nom") } getrennt.
lesson-left-out = So bleibt { CARD($card, form: "nom") } auf dem Tisch.
lesson-left-stock = Auch das ist erlaubt. Probiere jetzt aber den Talon.
lesson-left-covered = So bleibt { CARD($card, form: "nom") } bedeckt.
lesson-left-in-cell = So bleibt { CARD($card, form: "nom") } in der Zelle.
lesson-left-no-gap = So hast du keine leere Spalte.
lesson-left-hidden =
    { $count ->
        [one] So bleibt { CARD($card, form: "nom") } auf einer verdeckten Karte.
       *[other] So bleibt { CARD($card, form: "nom") } auf { $count } verdeckten Karten.
    }

lesson-taken-hidden =
    { $count ->
        [one] Jetzt ist { CARD($onto, form: "nom") } belegt, also bleibt { CARD($card, form: "nom") } auf einer verdeckten Karte.
       *[other] Jetzt ist { CARD($onto, form: "nom") } belegt, also bleibt { CARD($card, form: "nom") } auf { $count } verdeckten Karten.
    }
lesson-taken-covered = Jetzt ist { CARD($onto, form: "nom") } belegt, also liegt { CARD($card, form: "nom") } weiter auf { CARD($other, form: "dat") }.
lesson-turned = Das deckt eine Karte auf.
lesson-cost-a-cell = Das legt die Karte frei, kostet aber eine Zelle. Du hast noch { $count }.
lesson-mixed = { CAP(CARD($card, form: "nom")) } und { CARD($other, form: "nom") } haben verschiedene Farben, also wandern sie nicht zusammen.
lesson-run-goes = { CAP(CARD($card, form: "nom")) } beginnt eine Kette aus { $count } Karten.
lesson-run-ends = Auf { CARD($card, form: "acc") } passt nichts, also endet diese Kette bei { $count }.
lesson-go-on = Zwei Karten passen. Spiele die, mit der die Kette weitergeht.
lesson-dead-end = Auf { CARD($card, form: "acc") } passt nichts, und es gibt keinen Talon. Das Spiel ist also aus.
lesson-partner-gone = Ohne { CARD($onto, form: "acc") } hat { CARD($card, form: "nom") } keinen Partner und liegt weiter auf { CARD($other, form: "dat") }.

lesson-first-minute = Die erste Minute
    .moral = Das ist schon das ganze Spiel: Decke alle Karten auf und bringe sie ins Ziel.
lesson-first-minute-idea = Tippe oder schiebe Karten, um absteigend anzulegen: Rot auf Schwarz, Schwarz auf Rot.
lesson-turn-first = Aufdecken geht vor
    .moral = Wenn du die Wahl hast, mach den Zug, der eine Karte aufdeckt.
lesson-turn-first-idea = Verdeckte Karten trennen dich vom Sieg.
lesson-deepest = Der höchste Stapel zuerst
    .moral = Decken zwei Züge eine Karte auf, grabe dort, wo mehr verdeckt sind.
lesson-deepest-idea = Zähle die verdeckten Karten.
lesson-deeper = In dieser Spalte waren { $count } Karten verdeckt, in der anderen nur { $fewer }.
lesson-which-king = Welcher König?
    .moral = Gib eine leere Spalte dem König, der auf verdeckten Karten liegt.
lesson-two-kings = Zwei Könige wollen in die leere Spalte. Nimm den besseren.
lesson-column-taken =
    { $count ->
        [one] Jetzt ist die Spalte belegt, also bleibt { CARD($card, form: "nom") } auf einer verdeckten Karte.
       *[other] Jetzt ist die Spalte belegt, also bleibt { CARD($card, form: "nom") } auf { $count } verdeckten Karten.
    }
lesson-hold-back = Wann eine Karte warten sollte
    .moral = Hast du genug Durchgänge, lass eine Karte in der Ablage, bis eine andere sie braucht.
lesson-hold-back-idea = Die Karten der Ablage kommen wieder.
lesson-play-or-draw = { CAP(CARD($card, form: "nom")) } passt auf { CARD($onto, form: "acc") }. Spielen oder ziehen?
lesson-twin-blocked = Dann taucht { CARD($card, form: "nom") } auf, und auf dem Platz liegt schon { CARD($other, form: "nom") }.
lesson-twin-fits = Dann taucht { CARD($card, form: "nom") } auf, und der Platz ist noch frei.
lesson-take-back = Zurück aus dem Ziel
    .moral = Eine Karte, die zu früh ins Ziel kam, kann zurückkommen und eine andere aufnehmen.
lesson-take-back-idea = Eine Karte darf aus dem Ziel zurückkommen.
lesson-make-a-place = Schaffe einen Platz für { CARD($card, form: "acc") }.
lesson-one-pass = Nur ein Durchgang
    .moral = Sind die Durchgänge begrenzt, übergehe keine Karte, die eine andere braucht.
lesson-one-pass-idea = In dieser Partie gehst du den Talon nur einmal durch.
lesson-buried-for-good = Jetzt ist { CARD($card, form: "nom") } begraben, und es gibt keinen zweiten Durchgang.
lesson-recycle = Vor dem Wenden
    .moral = Sind die Durchgänge begrenzt, spiele vor dem Wenden alles, was geht.
lesson-recycle-idea = Der Talon ist leer, und du kannst noch einmal wenden.
lesson-best-move = Finde den besten Zug.
lesson-recycle-spent = Das war das letzte Wenden, und bis { CARD($card, form: "zu") } musst du jetzt { $count }-mal ziehen.
lesson-frees-next = Das befreit { CARD($card, form: "acc") }, { CARD($card, form: "rel-acc") } du auch spielen kannst.

lesson-dig = Die nächste Karte ausgraben
    .moral = Arbeite an den Spalten, in denen eine Karte fürs Ziel nur knapp bedeckt ist.
lesson-dig-idea = Suche eine Karte, die ins Ziel kann.
lesson-freed = Jetzt ist { CARD($card, form: "nom") } frei und kann ins Ziel.
lesson-cells = Zellen frei halten
    .moral = Leere eine Zelle, wann immer es geht, und überlege vor dem Belegen, wie sie wieder frei wird.
lesson-cells-idea = Jede belegte Zelle verkürzt die Folgen, die du verschieben kannst.
lesson-cell-back = So bekommst du eine Zelle zurück.
lesson-taken-cell = Jetzt ist { CARD($onto, form: "nom") } belegt, also bleibt { CARD($card, form: "nom") } in der Zelle.
lesson-last-cell = Nutze die letzte Zelle so, dass sofort wieder eine frei wird.
lesson-cells-full = Jetzt sind alle Zellen belegt, und keine Karte kommt heraus.
lesson-empty-column = Was eine leere Spalte wert ist
    .moral = Arbeite auf eine leere Spalte hin. Sie fasst eine ganze Folge und verdoppelt die Länge jedes Zuges.
lesson-empty-column-idea = Mit einer leeren Spalte verschiebst du doppelt so viele Karten.
lesson-run-moves = Mit einer leeren Spalte wandern diese { $count } Karten auf einmal.
lesson-run-too-long = Ohne leere Spalte ist die Folge ab { CARD($card, form: "dat") } zu lang, um sie auf { CARD($onto, form: "acc") } zu legen.
lesson-not-yet-home = Noch nicht ins Ziel
    .moral = Lass keine Farbe weit vorauseilen, solange niedrigere Karten sie noch brauchen.
lesson-better-than-home = { CAP(CARD($card, form: "nom")) } kann ins Ziel. Finde einen besseren Zug.
lesson-home-too-soon = Liegt { CARD($onto, form: "nom") } im Ziel, kommt { CARD($card, form: "nom") } nicht mehr aus der Zelle.

lesson-in-suit = Farbrein anlegen
    .moral = Lege möglichst farbrein an, damit deine Folgen beweglich bleiben.
lesson-two-places = { CAP(CARD($card, form: "nom")) } passt an zwei Stellen. Wähle eine.
lesson-move-as-one = Sie wandern zusammen weiter, und eine Karte wird aufgedeckt.
lesson-pinned = { CAP(CARD($card, form: "nom")) } hat eine andere Farbe, also sitzt { CARD($other, form: "nom") } jetzt auf verdeckten Karten fest.
lesson-deal-last = Erst ordnen, dann austeilen
    .moral = Verbinde vor dem Austeilen so viele Karten gleicher Farbe wie möglich.
lesson-deal-last-idea = Austeilen bedeckt jede Spalte.
lesson-before-deal = Gibt es vor dem Austeilen noch etwas zu tun?
lesson-joined = Das bringt { CARD($card, form: "acc") } zur eigenen Farbe.
lesson-dealt-apart = Das Austeilen verbaut { CARD($card, form: "acc") } und { CARD($onto, form: "acc") }, bevor du sie verbinden konntest.
lesson-whole-runs = Folgen ganz lassen
    .moral = Fülle eine Spalte mit einer losen Karte oder einer ganzen Folge, nicht mit einem Teil davon.
lesson-whole-runs-idea = Solange eine Spalte leer ist, kannst du nicht austeilen.
lesson-fill = Fülle sie, ohne deinen Folgen zu schaden.
lesson-runs-whole = Alle Folgen sind noch ganz, und du kannst austeilen.
lesson-parted = Das trennt { CARD($card, form: "acc") } { CARD($onto, form: "von") }, und das Austeilen verbaut beide.
lesson-left-gap = Eine Spalte ist noch leer, also kannst du nicht austeilen.

lesson-rule-free-tiles = Ein Stein ist frei, wenn nichts auf ihm liegt und eine Seite offen ist.
lesson-match = Entferne dieses Paar.
lesson-left-tiles = Auch dieses Paar ist erlaubt. Nimm jetzt aber die beiden markierten Steine.
lesson-three-free = Drei Steine wie der markierte sind frei. Entferne zwei davon so, dass auch er frei wird.
lesson-still-blocked = So bleibt der markierte Stein blockiert.

lesson-rule-jump = Ein Stift springt über seinen Nachbarn und schlägt ihn.
lesson-jump = Springe in die Mitte.
lesson-left-peg = Auch dieser Sprung ist erlaubt. Springe jetzt aber mit dem markierten Stift.
lesson-rule-one-peg = Du gewinnst, wenn nur ein Stift übrig ist.
lesson-find-jump = Finde den Sprung, der dahin führt.
lesson-stranded = So bleiben { $count } Stifte übrig, und keiner kann springen.

lesson-rule-call = Die Zwei ist am niedrigsten, das Ass am höchsten.
lesson-rule-gone = Eine Karte, die weg ist, kommt nicht wieder.
lesson-call = Ist die nächste Karte eher höher oder tiefer als { CARD($card, form: "nom") }?
lesson-odds =
    Von den übrigen Karten { $higher ->
        [one] war
       *[other] waren
    } { $higher } höher und { $lower } tiefer.

lesson-rule-pass = Eine Runde beginnt mit dem Abgeben.
lesson-pass = Wähle diese drei Karten und gib sie ab.
lesson-left-pass = Du darfst drei beliebige abgeben. Nimm jetzt aber die markierten.
lesson-rule-trick = Bediene die Farbe. Die höchste Karte macht den Stich.
lesson-duck = Punkte sind schlecht, also meide diesen Stich.
lesson-took-points =
    { $count ->
        [one] So bekommst du den Stich und damit { $count } Punkt.
       *[other] So bekommst du den Stich und damit { $count } Punkte.
    }
lesson-rule-void = Kannst du nicht bedienen, spiele eine beliebige Karte.
lesson-shed = Wirf deine teuerste ab.
lesson-kept-queen = So behältst du { CARD($card, form: "acc") }, und { CARD($card, form: "pron") } zählt 13.

lesson-rule-melds = Eine Meldung besteht aus mindestens drei Karten mit gleichem Wert oder in farbreiner Folge.
lesson-take = Nimm { CARD($card, form: "acc") }, wenn das eine Meldung ergibt.
lesson-left-meld = So entgeht dir { CARD($card, form: "nom") } und damit eine Meldung.
lesson-rule-deadwood = Karten ohne Meldung sind dein Rest und zählen gegen dich.
lesson-discard = Wirf so ab, dass möglichst wenig bleibt.
lesson-more-deadwood = Ohne { CARD($card, form: "acc") } hättest du weniger Rest: { $count }.
lesson-rule-knock = Mit höchstens 10 Restpunkten kannst du klopfen und so die Runde beenden.
lesson-knock = Wähle { CARD($card, form: "acc") } und klopfe.
lesson-no-knock = Die Runde geht weiter, obwohl du mit { $count } hättest klopfen können.

lesson-rule-match = Spiele die Farbe oder den Wert der obersten Karte.
lesson-rule-eights = Eine Acht passt immer.
lesson-sure-out = Spiele so, dass deine letzte Karte sicher passt.
lesson-may-not-fit = So bleibt dir { CARD($card, form: "nom") }, und { CARD($card, form: "pron") } passt vielleicht nicht.
