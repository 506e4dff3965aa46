"""What the coach needs to know about Peg Solitaire."""

from ....coach.coaching import Assembled
from . import habits, reasons, steps

COACHING = Assembled(
    number=5,
    position=steps.position,
    spell_out=steps.spell_out,
    explain=reasons.explain,
    habits=habits.HABITS,
    habit_of=habits.habit_of,
    brief_nodes=600_000,
    most_nodes=5_000_000,
)
