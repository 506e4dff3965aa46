"""What the coach needs to know about Spider."""

from ....coach.coaching import Coaching
from . import habits, reasons, steps, unseen

# By the number of suits. With four, the grader counts the games in which it turns most cards.
_GRADE_BOUNDS = {1: (60, 90), 2: (5, 30), 4: (5, 30)}

COACHING = Coaching(
    number=2,
    masked=unseen.masked,
    position=steps.position,
    spell_out=steps.spell_out,
    explain=reasons.explain,
    habits=habits.HABITS,
    habit_of=habits.habit_of,
    brief_nodes=100_000,
    most_nodes=1_500_000,
    grade_bounds=lambda state: _GRADE_BOUNDS[state.setup.suits],
)
