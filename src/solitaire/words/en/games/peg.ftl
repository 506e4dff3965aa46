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
