### Puzzles. $own is for one of the player's own mistakes, and $harm is a sentence or nothing.

puzzle-about =
    { $kind ->
       *[easy] Easy puzzle
        [medium] Medium puzzle
        [hard] Hard puzzle
        [again] Once more
        [own] From your game
    }
puzzle-task =
    { $own ->
       *[no] The obvious move loses. Find a way that can still win.
        [yes] You went wrong here. Find a better way.
    }
puzzle-onward = Good. Keep going.
puzzle-loses = That loses. { $harm }
puzzle-worse = There is a better way. { $harm }
puzzle-lower-chance = This leaves a { $yours }% chance of winning, where { $other }% was to be had.
puzzle-unlucky = A fair try, but the hidden cards are against it. Look for another way.
puzzle-undecided = The solver can't tell whether that wins. Look for another way.
puzzle-moral =
    { $solved ->
       *[yes] Solved!
        [no] That is the answer.
    } { $own ->
       *[no] The trap was “{ $move }”.
        [yes] You had played “{ $move }”.
    } { $harm }

## The stock, for a screen reader.

puzzle-stock =
    { $count ->
        [0] You know of no card in the stock.
       *[other] The waste and the stock, in the order of a pass: { JOIN($cards, with: "; ") }.
    }
puzzle-stock-card =
    { $comes ->
       *[yes] { CARD($card) }
        [no] { CARD($card) }, out of reach
    }

## Ideas, beside the habits.

idea-last-cell = The last cell given to the wrong card
idea-column-not-regained = An empty column that isn't won back
idea-stock-order = A card taken that spoils the stock's order
idea-wrong-place = The wrong one of two places that fit
idea-covered-card = A card covered that had to move first
