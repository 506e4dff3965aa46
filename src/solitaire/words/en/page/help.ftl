### What How to play and Keyboard shortcuts say in every game. The rest is in ../guides/.

help-diagram = An example on the table
help-tap = Tap a card to play it. If it has a choice, its places light up: tap one.
help-drag = Or drag it, or double-tap it for its best place. A right-click sends home all that can go.
help-buttons =
    { $canUndo ->
        [yes] Hint comes in steps: where to look, the move, and why.
       *[no] Hint shows a move. Press it again for why.
    }
help-hints-fair = Hints use only what you have seen.
help-hints-win =
    { $game ->
        [peg] Following hints wins whenever the solver can, and in the centre if that is possible.
       *[other] Following hints wins whenever the solver can.
    }
help-hints-peek =
    { $piece ->
        [tile] They see hidden tiles, unless you choose Fair hints in Settings.
       *[card] They see hidden cards, unless you choose Fair hints in Settings.
    }
help-coach = The menu can compare your last move or what you hold with the hint, tell you if you can still win, and review a game.
help-auto-complete = Auto Complete appears when the rest is routine, and plays it for you.

## Common questions

help-played = What counts as a game played?
help-played-answer = One that you finish, or give up with New game or Restart after making a move. Closing the page, following a link or changing game is never a loss.
help-kept = Where are my games kept?
help-kept-answer = In this browser, on this device. Nothing is sent anywhere. To move them, use Backup and restore in the menu.
help-offline = Does it work offline?
help-offline-answer = Yes, after one visit; the menu says when it is ready. To install it, choose Install in the menu, or Add to Home Screen in your browser's.

## Keys, as a keyboard names them

keys-enter = Enter
keys-space = Space
keys-escape = Esc
keys-shift = Shift+{ $key }
keys-control = Ctrl+{ $key }

## What they do

keys-key = Key
keys-does = Does
keys-off = Letter and number shortcuts are turned off in Settings.
keys-pick-up = Pick up a card, or put it down. Twice quickly plays it to its best place
keys-move = Move about the table
keys-move-among =
    { $piece ->
        [tile] Move only among the tiles that can be picked up
        [peg] Move only among the pegs that can be picked up
       *[card] Move only among the cards that can be picked up
    }
keys-put-back =
    { $piece ->
        [tile] Put the tile back
        [peg] Put the peg back
       *[card] Put the card back
    }
keys-auto-complete = Auto Complete, when it is offered
keys-hint = Hint. Again for its next step
keys-why-not = Compare what you hold, or your last move, with the hint
keys-list = This list

## The keys of a patience whose guide lists none

keys-draw = Draw from the stock
keys-deal = Deal from the stock
keys-waste = Pick up the top card of the waste
keys-reserve = Pick up the top card of the reserve
keys-columns =
    { $picksUp ->
        [yes] The columns in order: pick one up, or put down on it whichever part fits
       *[no] The piles in order: play the top card
    }
keys-peaks = Play that card of the bottom row, or once it has gone, the next one up and to the right
keys-cells = Pick up from a cell, or put down in it
keys-home =
    { $cells ->
        [yes] Send the card that you hold, or the top card of this pile, home or to a cell
       *[no] Send the card that you hold, or the top card of this pile, home
    }
keys-best = Move the card that you hold, or the top card of this column, to its best place
keys-play = Play a card
