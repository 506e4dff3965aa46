### Learn: the courses, and a lesson on the practice board.

screen-lessons = Learn
screen-puzzles = Puzzles

lessons-course = Course
lessons-others = First moves in other games
lessons-finished = Finished
lessons-offer = New here? Learn in a minute
lesson-step =
    { $count ->
        [1] { $game }
       *[other] { $game }, step { $number } of { $count }
    }
lesson-watch = Watch what follows.
lesson-show = Show me
lesson-again = Try again
lesson-continue = Continue
lesson-next = Next lesson
lesson-leave = Play { $game }
lesson-from-help = Try the first moves
lesson-right = That's it.
lessons-first-moves = First moves in { $game }
lessons-decline = No lesson, thanks
