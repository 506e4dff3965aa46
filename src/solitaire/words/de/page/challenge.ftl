screen-send = Herausfordern
screen-challenge = Duell
screen-watch = Partie des Gegners

challenge-you = Du
challenge-friend = Dein Gegner
challenge-outcome =
    { $outcome ->
        [won] Gewonnen
        [lost] Verloren
        [over] Runde vorbei
        [stuck] Festgefahren bei { $progress } %
       *[playing] Aufgehört bei { $progress } %
    }
challenge-figures = { $time } · { $moves }
challenge-score =
    { $scoredIn ->
        [streak] Serie: { $score }
       *[points] Ergebnis: { $score }
    }
challenge-lead =
    { $isBehind ->
        [yes] { $by } Rückstand
       *[no] { $by } Vorsprung
    }
challenge-again = Nicht der erste Versuch
challenge-rescues = { $count }-mal gemischt

challenge-text-game = { $title } · { $rules }
challenge-text-daily = Tagesspiel, { $day } { $stars }
challenge-text-facts = { JOIN($facts, with: " · ") }
challenge-text-ask =
    { $isReply ->
        [yes] Hier ist meine Antwort. Revanche?
       *[no] Schaffst du das besser?
    }
challenge-message = Nachricht und Link
challenge-name = Dein Name, falls er erscheinen soll
challenge-sent = Gesendet.
challenge-copied = Kopiert. Füge es in eine Nachricht ein.

challenge-from =
    { $isOwn ->
        [yes] Das ist dein eigenes Duell
       *[no] { $name } fordert dich heraus
    }
challenge-aim =
    { $aim ->
        [time] Gewinne mit derselben Verteilung in kürzerer Zeit.
        [score] Hole mit derselben Verteilung ein besseres Ergebnis.
       *[further] Gewinne mit derselben Verteilung, oder komm weiter.
    }
challenge-trust = Die Züge sind geprüft. Zeit und Hilfen sind Angaben des Absenders.
challenge-play = Spielen
challenge-carry-on = Fortsetzen
challenge-ghost = Gegner
challenge-percent = { $done } %
challenge-ghost-home = { $name } hatte jetzt schon gewonnen.

challenge-winner =
    { $winner ->
        [you] Du gewinnst { $by }
        [rival] { $name } gewinnt { $by }
       *[neither] Unentschieden
    }
challenge-by =
    { $by ->
        [score] nach Punkten
        [time] nach Zeit
        [moves] nach Zügen
        [rescues] mit weniger Mischen
        [progress] mit mehr Fortschritt
       *[win] klar
    }
challenge-replied = Für eine Revanche spiele eine neue Partie und sende sie.
challenge-watch = Partie des Gegners ansehen
challenge-watch-short = Ansehen
challenge-rematch = Revanche senden
challenge-try-again = Noch einmal
challenge-new-deal = Neues Spiel
