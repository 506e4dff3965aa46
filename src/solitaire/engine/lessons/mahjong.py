"""Mahjong: the first moves."""

from ..words import say
from . import Exercise, Outcome, Step, tasks
from .tasks import choose

LESSONS = (
    tasks.first_moves(
        Exercise(
            {"layout": "pagoda"},
            3,
            "",
            choose(
                say("lesson-match", card="GD@a8", onto="GD@g2"),
                Outcome("a8+g2"),
                say("lesson-left-tiles", card="GD@a8", onto="GD@g2"),
            ).after(say("lesson-rule-free-tiles"), is_pointed=True),
            Step(
                say("lesson-three-free", card="C6@e5"),
                (Outcome("b5+f5"), Outcome("f4+f5")),
                say("lesson-still-blocked", card="C6@e5"),
            ),
        ),
    ),
)
