peg = Peg Solitaire

## Ways to play

peg-board = Board
    .choice =
        { $value ->
           *[english] English
            [european] European
            [triangle] Triangle
        }
peg-rules =
    { $board ->
       *[english] English board
        [european] European board
        [triangle] Triangle board
    }
peg-english = English
    .line = 33 holes in a cross. Try to finish in the centre
peg-european = European
    .line = 37 holes, and much harder to win
peg-triangle = Triangle
    .line = 15 holes, for a quick game

## Habits

peg-stranded-peg = A peg left on its own
    .tip = Before you jump, see that the pegs you leave behind still have a neighbour.
peg-into-corner = A jump into a corner
    .tip = A peg in a corner can't be jumped, and it takes another peg to get it out.
peg-outward-jump = A jump away from the middle
    .tip = Jump inwards where you can: a peg at the edge has few ways back.
peg-edge-left-late = The middle played, while the edge was waiting
    .tip = Clear the outer pegs while there are still pegs near them to jump.

## The board. A hole is named as on a chessboard.

peg-hole =
    { $centre ->
        [yes] { $hole }, the centre
       *[no] { $hole }
    }
peg-can-jump = { $hole }, can jump to { OR($to) }
peg-tray = tray
peg-taken =
    { $taken ->
        [one] { $taken } peg taken, { $left } left
       *[other] { $taken } pegs taken, { $left } left
    }

## Moves and endings

peg-jump = Jump from { $hole } to { $to }
peg-jumped =
    Jumped from { $hole } over { $over } to { $to }. { $pegs ->
        [one] { $pegs } peg left.
       *[other] { $pegs } pegs left.
    }
peg-stuck = { $pegs } pegs are left, and none can jump.
peg-ends = The last peg is in { $hole }.
peg-ends-in-centre = The last peg is in the centre: a perfect finish.
peg-ends-at-start = The last peg is in { $hole }, the very hole that began empty.
peg-ends-at-side = The last peg is in { $hole }. The last jump, taken the other way, ends in the centre.

## Refusals

peg-not-a-move = { $move } is not a move: write one like d2-d4
peg-no-hole = This board has no hole { $hole }
peg-diagonal = A peg can't jump diagonally
peg-not-a-jump = A peg jumps straight over one peg, into the hole just beyond
peg-none-there = There is no peg in { $hole }
peg-hole-filled = There is already a peg in { $hole }
peg-none-to-jump = There is no peg in { $hole } to jump over
peg-pick-a-peg = Choose a peg first, and then the hole for it
peg-pick-a-hole = Choose a hole for that peg
peg-in-tray = The tray holds pegs that are out of the game
peg-nowhere-to-land = That peg has no empty hole to land in
peg-no-neighbour = That peg has no neighbour to jump over
peg-start-no-hole =
    { $board ->
       *[english] The English board has no hole { $hole }: list the holes that hold pegs, such as c3 d4
        [european] The European board has no hole { $hole }: list the holes that hold pegs, such as c3 d4
        [triangle] The Triangle board has no hole { $hole }: list the holes that hold pegs, such as c3 d4
    }
peg-start-twice = The hole { $hole } is listed twice
peg-start-size = A start needs at least two pegs and an empty hole

## Hints, in a game that the solver can't win

peg-only-jump = This is the only jump.
peg-leaves-fewest =
    { $pegs ->
        [one] This can leave { $pegs } peg, the fewest possible.
       *[other] This can leave { $pegs } pegs, the fewest possible.
    }
peg-out-of-corner = This brings a peg out of a corner.
peg-keeps-together = This does most to keep the pegs together and out of the corners.

## The coach's reasons. $there is whether the peg that will jump is in $hole already.

peg-wins =
    { $centre ->
        [yes]
            { $jumps ->
                [1] This wins in the centre.
               *[other] This begins a run of { $jumps } jumps that wins in the centre.
            }
       *[no]
            { $jumps ->
                [1] This wins.
               *[other] This begins a run of { $jumps } jumps that wins.
            }
    }
peg-begins-run = This begins a run of { $jumps } jumps by one peg.
peg-frees-corner = This brings a peg out of a corner, where it could never be jumped.
peg-joins-lone-peg = This gives the lone peg in { $hole } a neighbour.
peg-lines-up = This lines the peg up to jump again, to { $to }.
peg-sets-up-jump =
    { $there ->
        [yes] This puts the peg where the peg in { $hole } can jump it.
       *[no] This puts the peg where a peg from { $hole } can jump it.
    }
peg-clears-hole =
    { $there ->
        [yes] This clears { $to } for the peg in { $hole } to land in.
       *[no] This clears { $to } for a peg from { $hole } to land in.
    }
peg-needed-later = This puts the peg where it will be needed in { $jumps } jumps.
