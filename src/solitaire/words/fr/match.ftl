match-level = Adversaires
    .choice =
        { $value ->
            [casual] Amateur
           *[strong] Confirmé
            [expert] Expert
        }
match-length = Durée de la partie
    .choice = { $value } pts
match-strong = Confirmé
    .line = L’ordinateur compte les cartes qu’il a vues
match-casual = Amateur
    .line = L’ordinateur suit quelques principes simples
match-expert = Expert
    .line = L’ordinateur lit votre jeu, anticipe et surveille le score

seat =
    { $seat ->
       *[you] Vous
        [west] Ouest
        [north] Nord
        [east] Est
    }
    .whom =
        { $seat ->
            [you] vous
           *[other] { SEAT($seat) }
        }
    .of =
        { $seat ->
           *[you] de vous
            [west] d’Ouest
            [north] de Nord
            [east] d’Est
        }

match-hand =
    { $seat ->
        [you] votre main
       *[other] main { SEAT($seat, form: "of") }
    }
match-stock = pioche
match-discards = défausse
match-discards-title = Défausse
match-latest-first = La plus récente d’abord
match-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
match-seat-total = { SEAT($seat) } : { $total }
match-next-button = Manche suivante
match-goal =
    { $lowest ->
        [yes] La partie s’arrête à { $goal }, et le plus petit total l’emporte.
       *[no] La partie s’arrête à { $goal }, et le plus grand total l’emporte.
    }
match-won =
    { $seat ->
        [you] Vous gagnez la partie avec un total de { $total }.
       *[other] { SEAT($seat) } gagne la partie avec un total de { $total }.
    }

match-draw = Piocher
match-play = Jouer { CARD($card, form: "the") }
match-plays =
    { $seat ->
        [you] Vous jouez { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } joue { CARD($card, form: "the") }.
    }
match-next = Distribuer la manche suivante
match-carries-on = Cela permet de poursuivre la partie.
match-hand-begins = Manche { $number }.
match-your-turn = À vous.
match-points = { SEAT($seat) } { $points }
match-totals = Totaux : { $totals }.

match-stays-alive = C’est votre meilleure chance de rester dans la partie.
match-may-win = C’est votre meilleure chance de gagner la partie dès cette manche.

hand-review-too-soon = Une manche ne s’analyse qu’une fois terminée
hand-review-faultless = Vous n’avez fait aucune erreur nette.
hand-review-mistake = Erreur : { $move }
hand-review-cost =
    { $points ->
        [one] Ce coup coûte { $points } point en moyenne. Mieux : { $move }.
       *[other] Ce coup coûte { $points } points en moyenne. Mieux : { $move }.
    }
hand-review-luck =
    { $dealt ->
        [yes]
            { $good ->
               *[yes] De la chance à la donne
                [no] Pas de chance à la donne
            }
       *[no]
            { $good ->
               *[yes] De la chance en cours de jeu
                [no] Pas de chance en cours de jeu
            }
    }
hand-review-swing = Vos chances de gagner la partie sont passées de { $before } % à { $after } %.

match-over = La partie est terminée
match-hand-over = Cette manche est terminée : passez à la suivante
match-hand-not-over = Cette manche n’est pas encore terminée
match-no-such-seat = { $move } n’est pas un coup : aucun adversaire n’occupe cette place
match-out-of-turn =
    { $seat ->
        [you] C’est à vous
       *[other] C’est au tour { SEAT($seat, form: "of") }
    }
match-not-held = Vous n’avez pas { CARD($card, form: "the") }
