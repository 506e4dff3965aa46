### Hints, reviews and trends, in any game. A reason is a sentence about "this" move.

no-daily-deal = No deal for { $day } could be proved winnable
hint-though-lost =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }, though the game can no longer be won.
        [shuffle] { UNSTOPPED($reason) }, though the game can no longer be won without a shuffle.
    }
hint-though-unsure =
    { $rescue ->
       *[none] { UNSTOPPED($reason) }, though the solver can't tell whether the game can still be won.
        [shuffle] { UNSTOPPED($reason) }, though the solver can't tell whether the game can still be won without a shuffle.
    }

## The review

review-lost-by =
    { $rescue ->
       *[none] Move { $number } lost the game: “{ $move }”.
        [shuffle] Move { $number } lost the game, but for a shuffle: “{ $move }”.
    }
review-instead =
    { $wins ->
       *[yes]
            { $draws ->
               *[no] “{ $move }” would have kept a win.
                [yes] Drawing on, and then “{ $move }”, would have kept a win.
            }
        [no]
            { $draws ->
               *[no] “{ $move }” was better.
                [yes] It was better to draw on, and then play “{ $move }”.
            }
    }
review-draw-instead = It could wait. It was better to draw, and see more of the stock first.
review-habit = { $title }. { $tip }
review-won =
    { $moves ->
        [one] You won in { $moves } move, and never let the win slip.
       *[other] You won in { $moves } moves, and never let the win slip.
    }
review-won-anyway =
    { $moves ->
        [one] You won in { $moves } move.
       *[other] You won in { $moves } moves.
    }
review-taken-back =
    { $won ->
       *[yes] You won, after taking back a move that lost.
        [no] You took back a move that lost, and the game can be won again.
    }
review-still-winnable = No move has lost this game: it can still be won.
review-never-winnable = This game could never have been won, whatever you played.
review-unknown = The solver can't tell whether this game could be won.
review-lost-before = The game was lost by move { $lost }. The solver can't tell more.
review-winnable-after =
    { $winnable ->
        [0] The game could be won at the start.
       *[other] The game could be won after move { $winnable }.
    } The solver can't tell more.
review-between =
    { $winnable ->
        [0] The game could be won at the start, and was lost by move { $lost }.
       *[other] The game could be won after move { $winnable }, and was lost by move { $lost }.
    } The solver can't tell more.
review-seen-all =
    { $piece ->
       *[card] That was a mistake, not bad luck: you had seen every card.
        [tile] That was a mistake, not bad luck: you had seen every tile.
        [peg] That was a mistake, not bad luck: you had seen every peg.
    }
review-could-see =
    { $piece ->
       *[card] That was a mistake, by the cards that you could see.
        [tile] That was a mistake, by the tiles that you could see.
    } { $odds }
review-odds = It left you a chance of { $yours }%, where you could have had { $better }%.
review-bad-luck =
    { $piece ->
       *[card] Call it bad luck: by the cards that you could see, the winning move wasn't clearly better.
        [tile] Call it bad luck: by the tiles that you could see, the winning move wasn't clearly better.
    }

## The moments of a review

moment-slip =
    { $undone ->
        [yes] Move { $number }, taken back
       *[no] Move { $number }
    }: { $kind ->
        [unlucky] bad luck lost the game
       *[mistake]
            { $lost ->
                [yes] a mistake that lost the game
               *[no] a mistake
            }
    }
moment-find = Move { $number }: your best move
moment-beat = This gave you a chance of { $yours }%, where a tempting move gave { $other }%.
moment-kept-win =
    { $losers ->
        [1] This kept the win, where a tempting move would have lost it.
       *[other] This kept the win, where { $losers } of the { $moves } moves would have lost it.
    }
moment-would-leave = It would have left a chance of { $chance }%.
moment-would-lose = It would have lost the game.
moment-luck =
    { $good ->
       *[yes] Move { $number }: good luck
        [no] Move { $number }: bad luck
    }
moment-swing = Your chance went from { $before }% to { $after }%.

## Which opponents would suit the player

level-offer =
    { $level ->
        [casual] Try casual opponents
       *[strong] Try strong opponents
        [expert] Try expert opponents
    }
level-why = You won { $won } of your last { $matches }.

## Whether the player is improving

trend-too-few = After { $games } games this will say whether you are improving.
trend-wins =
    { $way ->
        [up] You are improving: you won { $now }% of your last { $games } games, against { $before }% before.
        [down] A dip: you won { $now }% of your last { $games } games, against { $before }% before.
        [faster] You are improving: your wins are getting faster. You won { $now }% of your last { $games } games, against { $before }% before.
       *[steady] Steady, allowing for luck: you won { $now }% of your last { $games } games, against { $before }% before.
    }
trend-score =
    { $way ->
        [up] You are improving
        [down] A dip
       *[steady] Steady, allowing for luck
    }: your average streak was { NUMBER($now, minimumFractionDigits: 1, maximumFractionDigits: 1) } in your last { $games } games, against { NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) } before.
