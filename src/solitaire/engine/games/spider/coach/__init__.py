"""What the coach needs to know about Spider."""

from ....coach.coaching import Assembled
from . import habits, reasons, steps, unseen

# By the number of suits. With four, the grader counts games in which it turns half the cards.
_GRADE_BOUNDS = {1: (40, 80), 2: (0, 15), 4: (15, 65)}

COACHING = Assembled(
    number=2,
    masked=unseen.masked,
    position=steps.position,
    spell_out=steps.spell_out,
    explain=reasons.explain,
    habits=habits.HABITS,
    habit_of=habits.habit_of,
    brief_nodes=40_000,
    most_nodes=300_000,  # Any more, and a review with four suits takes over three seconds.
    grade_bounds=lambda state: _GRADE_BOUNDS[state.setup.suits],
)
