### A hint's steps, and "Why not this?". A $piece is card, tile or peg.

## What the Hint button says, for the next step. It has room for about six letters.

hint-show = Show
hint-why = Why?

##

hint-look =
    { $piece ->
       *[card] Look at this card.
        [tile] Look at this tile.
        [peg] Look at this peg.
    }
# $piece is its name and place here.
hint-look-at = Look at: { $piece }.
hint-again-for-move = Hint again shows the move.
hint-again-for-why = Hint again says why.

why-not = Why not this?
why-not-last = Why not my last move?
why-not-yours = Your move
why-not-hint = Hint
why-not-hint-because = Hint: { $reason }
why-not-take-back = Take it back
why-not-said-yours = Your move: { $move }.
why-not-said-hint = The hint: { $move }.
