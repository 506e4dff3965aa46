### The game on the table, whichever it is.

dealt =
    { $how ->
        [none] { "" }
        [daily] Daily
        [winnable] Winnable
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[other] { CAP($how) }
    }
ending-won = You won!
ending-stuck = No moves are left that can help.
ending-or-shuffle = You're stuck, but you can undo or shuffle.
ending-lost = Game over.
goal =
    { $kind ->
        [passes]
            { $most ->
                [1] Win in one pass of the stock
               *[other] Win in { $most } passes of the stock
            }
       *[moves] Win within { $most } moves
    }
    .brief =
        { $kind ->
            [passes]
                { $most ->
                    [one] { $most } pass
                   *[other] { $most } passes
                }
           *[moves] { $most } moves
        }
goal-missed = That misses the goal. Undo or restart to reach it.

## Spoken after a command

said-new-game = New game.
said-daily = Daily deal.
said-link = Opened the link.
said-restarted = Restarted.
said-at-start = The game is already at its start.
said-earlier-game = Back to your earlier game.
said-completed = Played the rest for you.
said-undid = Undid: { $move }.
said-redid = Redid: { SENTENCES($all) }
said-back-to =
    { $move ->
        [0] Back to the start.
       *[other] Back to move { $move }.
    }
replay-start = The start.

## Refusals

already-won = The game is already won
no-game = No game is on the table
no-finish = Those moves don't finish the game
no-hint = No move that helps is in sight.
no-restart = { $game } has no restart: you have seen the cards
no-solver = { $game } has no solver, so it can't be solved or reviewed
no-undo = { $game } has no undo
none-goes-home = No card can go home
not-your-turn = It isn't your turn yet
nothing-to-undo = There is nothing to undo
nothing-to-redo = There is nothing to redo
too-many-moves = A game of over { $most } moves can't be saved
