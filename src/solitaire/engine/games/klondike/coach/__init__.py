"""What the coach needs to know about Klondike."""

from ....coach.coaching import Assembled
from . import habits, reasons, steps, unseen

COACHING = Assembled(
    number=0,
    masked=unseen.masked,
    position=steps.position,
    spell_out=steps.spell_out,
    explain=reasons.explain,
    habits=habits.HABITS,
    habit_of=habits.habit_of,
    brief_nodes=300_000,
    most_nodes=10_000_000,
    grade_bounds=lambda _: (5, 70),
)
