screen-back = Zurück
screen-close = Schließen
screen-loading = Einen Moment…
screen-daily = Tagesspiel
screen-deal = Spiel und Regeln
screen-rules = Regeln
screen-replay = Wiedergabe
screen-share = Teilen
screen-settings = Einstellungen
screen-help = Anleitung
screen-keys = Tastenkürzel
screen-backup = Backup

menu-review = Partie analysieren
menu-replay = Partie abspielen
menu-last-game = Zurück zur letzten Partie
menu-install = Installieren
menu-update = Zur neuen Version wechseln
menu-close-tabs = Um zur neuen Version zu wechseln, schließe erst deine anderen Solitär-Tabs.
menu-game =
    { $deal ->
        [none] { $title }. { $variant }.
       *[other] { $title }, Spiel { $deal }. { $variant }.
    }
menu-needs-https = Spielen und Speichern geht hier, Installieren nicht: Dafür braucht es HTTPS.
menu-offline-ready = Offline spielbar.
menu-offline-not-ready = Noch nicht zum Offline-Spielen gespeichert.
menu-credit = Bildkarten von Adrian Kennard.
menu-licences = Lizenzen

dealing-other-game = Anderes Spiel wählen
dealing-grades = Neue Verteilungen
dealing-grade =
    { $grade ->
        [winnable] Lösbar
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[any] Zufall
    }
dealing-proved =
    { $count ->
        [1] Alle außer „Zufall“ sind nachweislich lösbar. Drücke zum Austeilen auf die Regeln.
       *[other] Alle außer „Zufall“ sind nachweislich lösbar. Wähle jetzt zum Austeilen die Regeln.
    }
dealing-own-mix = Eigene Regeln
dealing-numbered = Spiel nach Nummer
dealing-number = Spielnummer
dealing-this-number = (jetzt: { $deal })
dealing-any-number = Beliebig
dealing-next = Nächste Nummer
dealing-next-number = Nächste Nummer: { $deal }
dealing-range = { $first }–{ $last }
dealing-won = Mit diesen Regeln gewonnen: { JOIN($numbers, with: ", ") }
dealing-all-won = Alle zeigen
dealing-deal = Austeilen

timeline-gone = Diese Partie ist nicht mehr gespeichert
timeline-findings = Das sagt der Coach
timeline-reviewing = Analyse läuft
timeline-table = Der Tisch nach Zug { $count }
timeline-position = { $count } von { $last }.
timeline-standing =
    { $verdict ->
        [winnable] { $count } von { $last }. Lösbar.
        [unwinnable] { $count } von { $last }. Verloren.
       *[unknown] { $count } von { $last }.
    }{ $chance ->
        [none] { "" }
       *[other] { " " }Chance: { $chance } %.
    }
timeline-move = Zug
timeline-first = Zum Anfang
timeline-previous = Voriger Zug
timeline-play = Abspielen
timeline-pause = Pause
timeline-next = Nächster Zug
timeline-last = Zum Ende
review-offer =
    { $accuracy ->
        [none] Analyse
       *[other] Präzision { $accuracy } %
    }
review-accuracy = Präzision
review-choices = Dein Spiel
review-luck = Glück
review-points =
    { $size ->
        [0] 0
       *[other]
            { $up ->
                [yes] +{ $size }
               *[no] −{ $size }
            }
    }
review-about = Die Kurve zeigt deine Gewinnchance. Die Präzision sagt, wie viel davon du über zehn Entscheidungen behältst.
review-about-hand = Die Kurve zeigt deine Chance, die Partie zu gewinnen. Jede Entscheidung wird nach dem beurteilt, was du gesehen hattest.
review-hand = Runde { $number } von { $hands }
review-hand-earlier = Vorige Runde
review-hand-later = Nächste Runde
review-hand-standing =
    { $chance ->
        [none] Runde { $number }.
       *[other] Siegchance: { $chance } %.
    }
menu-review-hand = Letzte Runde analysieren
recall-nothing = Es wurde noch nichts gespielt.
moment-show = Zeigen
moment-yours = Dein Zug
moment-other =
    { $kind ->
       *[mistake] Besserer Zug
        [unlucky] Gewinnzug
        [find] Verlockender Zug
    }
moment-lesson = Lektion: { $title }
moment-summary = Übersicht
moment-try-again = Nochmal
moment-next = Weiter
figure-chance = Chance
chance-about = Die Chance sagt, wie oft gutes Spiel von hier aus gewinnt, allein nach dem, was du gesehen hast.
chance-of-a-fair-deal = Diese Verteilung wurde als lösbar ausgewählt. Die Chance gilt für zufälliges Mischen und weiß davon nichts.

share-heading =
    { $what ->
        [deal] Diese Verteilung
        [puzzle] Dieses Rätsel
       *[position] Diese Stellung
    }
share-about =
    { $what ->
        [deal] Dieselben Karten und Regeln, von Anfang an.
        [puzzle] Dasselbe Brett und dieselben Regeln, von Anfang an.
       *[position] Mit all deinen bisherigen Zügen.
    }
share-link =
    { $what ->
        [deal] Link zu dieser Verteilung
        [puzzle] Link zu diesem Rätsel
       *[position] Link zu dieser Stellung
    }
share-copy = Kopieren
share-copy-what =
    { $what ->
        [deal] Verteilung kopieren
        [puzzle] Rätsel kopieren
       *[position] Stellung kopieren
    }
share-send = Senden
share-send-what =
    { $what ->
        [deal] Verteilung senden
        [puzzle] Rätsel senden
       *[position] Stellung senden
    }
share-copied = Kopiert.
share-selected = Der Link ist markiert: Kopiere ihn jetzt.

backup-about = Deine Partien, Statistiken und Einstellungen liegen in diesem Browser und nirgends sonst. Ein Backup enthält alles in einer Datei, zur Sicherheit oder fürs neue Handy.
backup-advice = Einlesen ergänzt nur und löscht nichts, also schadet auch ein zweites Mal nicht. Safari löscht die Daten einer Website nach einer Woche ohne Besuch, außer sie liegt auf deinem Home-Bildschirm.
backup-restore = Aus Datei einlesen
backup-save = Backup speichern
backup-progress = Fortschritt
backup-saved = Gespeichert als { $file }.
backup-sent = Gesendet als { $file }.
backup-not-saved = Nicht gespeichert.
backup-partial = Deine älteren Partien fehlen darin, weil der Speicher dieses Browsers nicht antwortet.
backup-tap-again = Dein Backup ist bereit. Tippe noch einmal auf „Backup speichern“, um den Ort zu wählen.
backup-restored =
    { $results } { $results ->
        [one] Ergebnis
       *[other] Ergebnisse
    } und { $saves } { $saves ->
        [one] gespeicherte Partie
       *[other] gespeicherte Partien
    } eingelesen.
backup-restored-none = Eingelesen.
backup-nothing-new = Eingelesen. Alle Partien darin waren schon hier.
backup-split =
    { $count ->
        [one] Von { $count } Partie mit zwei Verläufen bleiben beide Fassungen erhalten.
       *[other] Von { $count } Partien mit zwei Verläufen bleiben beide Fassungen erhalten.
    }
backup-mended =
    { $count ->
        [one] { $count } beschädigten Eintrag repariert.
       *[other] { $count } beschädigte Einträge repariert.
    }
backup-withdrawn =
    { $count ->
        [one] { $count } fortgesetzte Partie zählt nicht mehr als Niederlage.
       *[other] { $count } fortgesetzte Partien zählen nicht mehr als Niederlage.
    }
backup-failed = { UNSTOPPED($cause) }. Es wurde nichts geändert.
backup-store-full = Der Speicher dieses Browsers ist voll
backup-store-silent = Der Speicher dieses Browsers antwortet nicht
backup-no-store = Dieser Browser hat keinen Speicher, der ein Backup aufnehmen könnte
backup-other-tab = Deine Partien haben sich in einem anderen Tab ständig geändert: Schließe ihn und versuche es noch einmal
backup-too-large = Diese Datei ist zu groß: Erlaubt sind { $most } MB
backup-not-one = Diese Datei ist kein Solitär-Backup oder unvollständig
