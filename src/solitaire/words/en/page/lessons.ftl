### Learn: the courses, and a lesson on the practice board.

screen-lessons = Learn
screen-puzzles = Puzzles
