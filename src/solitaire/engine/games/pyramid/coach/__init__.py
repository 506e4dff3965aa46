"""What the coach needs to know about Pyramid."""

from ....coach.coaching import Assembled
from . import habits, reasons, steps

COACHING = Assembled(
    number=3,
    masked=steps.masked,
    position=steps.position,
    spell_out=steps.spell_out,
    explain=reasons.explain,
    habits=habits.HABITS,
    habit_of=habits.habit_of,
    brief_nodes=300_000,
    most_nodes=5_000_000,
    grade_bounds=lambda _: (5, 30),
)
