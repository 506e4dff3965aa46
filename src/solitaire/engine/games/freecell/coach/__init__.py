"""What the coach needs to know about FreeCell."""

from ....coach.coaching import Assembled
from . import habits, reasons, steps

COACHING = Assembled(
    number=1,
    position=steps.position,
    spell_out=steps.spell_out,
    explain=reasons.explain,
    habits=habits.HABITS,
    habit_of=habits.habit_of,
    brief_nodes=100_000,
    most_nodes=1_000_000,
    grade_bounds=lambda _: (40, 80),
)
