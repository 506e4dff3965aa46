"""Pyramid: the first moves."""

from ..words import say
from . import Exercise, Outcome, tasks
from .tasks import choose

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            1828,
            "",
            choose(
                say("lesson-pair", card="4s", onto="9c"),
                Outcome("4s+9c"),
                say("lesson-left-apart", card="4s", onto="9c"),
            ).after(say("lesson-rule-pairs"), is_pointed=True),
            tasks.play("Kh", "Kh").after(say("lesson-rule-lone-kings")),
            tasks.uncover(
                "6h+7h",
                "Ts",
                Outcome("6h+7c", say("lesson-partner-gone", card="7h", onto="6h", other="Ts")),
            ),
            choose(say("lesson-draw"), Outcome("draw"), say("lesson-left-stock")).after(
                tasks.DRAW, is_pointed=True
            ),
        ),
    ),
)
