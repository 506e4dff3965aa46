settings-shared = Angezeigt für „{ $title }“, gültig in allen Spielen.
settings-play = Spielen
settings-coach = Coach
settings-seeing = Besser sehen
settings-figures = Punkte und Uhr

settings-language = Sprache
settings-language-auto = Wie im Browser
settings-language-missing = Diese Sprache braucht beim ersten Mal eine Verbindung.
settings-letters = Deutsche Buchstaben auf Karten: { $letters }
settings-pace = Tempo der Gegner
settings-sort = Meine Hand sortieren
settings-high-first = Hohe Karten zuerst
settings-face = Kartenbild
settings-table = Tisch
settings-back = Rückseite
settings-theme = Hell oder dunkel
settings-choice =
    { $choice ->
        [steady] Ruhig
        [brisk] Flott
        [instant] Sofort
        [suit] Farbe
        [rank] Wert
        [classic] Klassisch
        [big] Groß
        [simple] Schlicht
        [green] Grün
        [blue] Blau
        [wine] Wein
        [slate] Schiefer
        [walnut] Nuss
        [contrast] Kontrast
        [red] Rot
        [violet] Lila
        [ink] Tinte
        [light] Hell
        [dark] Dunkel
       *[auto] Auto
    }

settings-pick-up = Tippen wählt nur aus
settings-pick-up-about = Dann auf den Platz tippen oder hinschieben
settings-one-tap =
    { $game ->
        [pyramid] Einmal tippen entfernt ein Paar
        [mahjong] Einmal tippen entfernt ein Paar
        [peg] Einmal tippen macht einen Sprung
       *[other] Einmal tippen macht den besten Zug
    }
settings-one-tap-about =
    { $game ->
        [pyramid] Die Karte samt ihrem besten Partner
        [mahjong] Den Stein samt seinem besten Gegenstück
        [peg] Bei mehreren den, der am besten aussieht
       *[other] Noch einmal tippen für den nächsten Platz
    }
settings-safe-home =
    { $game ->
        [pyramid] Könige automatisch entfernen
        [mahjong] Sichere Paare automatisch entfernen
       *[other] Sichere Karten automatisch ins Ziel
    }
settings-safe-home-about =
    { $game ->
        [pyramid] Sobald sie frei sind
        [mahjong] Nur solche, die nicht den Sieg kosten können
       *[other] Nur solche, die sicher nicht mehr gebraucht werden
    }
settings-left-handed = Linkshändig
settings-left-handed-about =
    { $hasOpponents ->
        [yes] Spiegelt die Schaltflächen
       *[no] Spiegelt Tisch und Schaltflächen
    }
settings-stock-bottom =
    { $near ->
        [c] Zellen unten
        [f] Zielstapel unten
       *[s] Talon unten
    }
settings-stock-bottom-about =
    { $near ->
        [c] Mit den Zielstapeln, nah am Daumen
       *[other] Nah am Daumen
    }
settings-sounds = Töne
settings-haptics = Vibration
settings-haptics-about = Ein leichter Impuls bei jedem Zug
settings-letter-keys = Kürzel mit Buchstaben und Ziffern
settings-whole-hints = Ganzer Tipp auf einmal
settings-whole-hints-about = Zug und Grund mit einem Druck
settings-fair-hints = Faire Tipps
settings-fair-hints-about =
    { $piece ->
        [tile] Sie nutzen nur Steine, die du gesehen hast, und führen daher nicht immer zum Sieg
       *[card] Sie nutzen nur Karten, die du gesehen hast, und führen daher nicht immer zum Sieg
    }
settings-show-chance = Gewinnchance zeigen
settings-always-outlook = Immer zeigen, ob ich noch gewinnen kann
settings-large-print = Große Schrift
settings-four-colour = Vierfarbiges Blatt
settings-four-colour-about =
    { $alternates ->
        [yes] Rot und Orange passen auf Schwarz und Blau
       *[no] Karo in Orange, Kreuz in Blau
    }
settings-highlight-free = Freie Steine hervorheben
settings-highlight-free-about = Dunkelt ab, was sich noch nicht nehmen lässt
settings-hide-clock = Uhr ausblenden
settings-hide-score = Punkte ausblenden
settings-bank = Laufendes Konto in Vegas
settings-bank-about = Nimmt deinen Gewinn von Spiel zu Spiel mit
