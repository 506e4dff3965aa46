### Puzzles, and the record of what the player has learnt.

backup-learnt =
    { $count ->
        [one] Added your progress in { $count } lesson or puzzle.
       *[other] Added your progress in { $count } lessons and puzzles.
    }

# $way is 1 if this puzzle has raised the rating by $change, and -1 if it has lowered it.
puzzles-rating =
    { $way ->
       *[0] Your rating: { $rating }
        [1] Your rating: { $rating } (+{ $change })
        [-1] Your rating: { $rating } (−{ $change })
    }
puzzles-facts = { JOIN($all, with: " · ") }
puzzles-none =
    { $count ->
        [0] When a review finds a mistake of yours in this game, it comes back here as a puzzle.
        [one] That is all for now. { $count } mistake will come back another time.
       *[other] That is all for now. { $count } mistakes will come back another time.
    }
puzzles-stock = Stock
puzzles-watch = Here is the answer.
puzzles-dead-end = { $words } Now nothing useful is left to do.
puzzles-lesson = Lesson
puzzles-answer = Answer
puzzles-undo = Undo
puzzles-why = Why?
puzzles-again = Try again
puzzles-trap = The trap
puzzles-next = Next
