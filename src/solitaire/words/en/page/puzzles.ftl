### Puzzles, and the record of what the player has learnt.

backup-learnt =
    { $count ->
        [one] Added your progress in { $count } lesson or puzzle.
       *[other] Added your progress in { $count } lessons and puzzles.
    }
