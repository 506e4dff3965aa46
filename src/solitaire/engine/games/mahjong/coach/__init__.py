"""What the coach needs to know about Mahjong."""

from ....coach.coaching import Assembled
from . import habits, reasons, steps

# About a third of each layout's deals get each grade.
_GRADE_BOUNDS = {"turtle": (28, 45), "pagoda": (34, 52), "fortress": (15, 38)}

COACHING = Assembled(
    number=4,
    masked=steps.masked,
    position=steps.position,
    spell_out=steps.spell_out,
    explain=reasons.explain,
    habits=habits.HABITS,
    habit_of=habits.habit_of,
    harm=habits.harm,
    brief_nodes=50_000,
    most_nodes=1_000_000,
    grade_bounds=lambda state: _GRADE_BOUNDS[state.layout.name],
)
