screen-send = Défier un ami
screen-challenge = Défi
screen-watch = Sa partie

challenge-you = Vous
challenge-friend = Votre adversaire
challenge-outcome =
    { $outcome ->
        [won] Victoire
        [lost] Défaite
        [over] Partie terminée
        [stuck] Impasse à { $progress } %
       *[playing] Arrêt à { $progress } %
    }
challenge-figures = { $time } · { $moves }
challenge-score =
    { $scoredIn ->
        [streak] Série de { $score }
       *[points] Score : { $score }
    }
challenge-lead =
    { $isBehind ->
        [yes] { $by } de retard
       *[no] { $by } d’avance
    }
challenge-again = Pas au premier essai
challenge-rescues =
    { $count ->
        [one] { $count } mélange
       *[other] { $count } mélanges
    }

challenge-text-game = { $title } · { $rules }
challenge-text-daily = Donne du jour, { $day } { $stars }
challenge-text-facts = { JOIN($facts, with: " · ") }
challenge-text-ask =
    { $isReply ->
        [yes] Voici ma réponse. Une revanche ?
       *[no] Qui dit mieux ?
    }
challenge-message = Message et lien
challenge-name = Votre nom, si vous voulez l’afficher
challenge-sent = Envoyé.
challenge-copied = Copié. Collez-le dans un message à un ami.

challenge-from =
    { $isOwn ->
        [yes] C’est votre propre défi
       *[no] { $name } vous défie
    }
challenge-aim =
    { $aim ->
        [time] Gagnez la même donne en moins de temps.
        [score] Faites un meilleur score sur la même donne.
       *[further] Gagnez la même donne, ou allez plus loin.
    }
challenge-trust = Les coups ont été vérifiés. Pour le temps et les aides, il faut croire l’expéditeur sur parole.
challenge-play = Jouer
challenge-carry-on = Continuer
challenge-ghost = Ami
challenge-percent = { $done } %
challenge-ghost-home = { $name } avait déjà gagné à ce stade.

challenge-winner =
    { $winner ->
        [you] Vous gagnez { $by }
        [rival] { $name } gagne { $by }
       *[neither] Égalité
    }
challenge-by =
    { $by ->
        [score] au score
        [time] au temps
        [moves] au nombre de coups
        [rescues] au nombre de mélanges
        [progress] en allant plus loin
       *[win] en réussissant la donne
    }
challenge-replied = Pour une revanche, jouez une nouvelle donne et envoyez-la.
challenge-watch = Voir sa partie
challenge-watch-short = Voir
challenge-rematch = Proposer une revanche
challenge-try-again = Réessayer
challenge-new-deal = Nouvelle donne
