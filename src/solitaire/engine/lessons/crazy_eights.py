"""Crazy Eights: the first moves."""

from ..words import say
from . import Exercise, Outcome, tasks
from .tasks import choose

LESSONS = (
    tasks.first_moves(
        Exercise(
            {"level": "casual"},
            18,
            "",
            tasks.play("2d", "2d").after(say("lesson-rule-match"), is_pointed=True),
        ),
        Exercise(
            {"level": "casual"},
            101,
            "9s n:5s 7s n:7d 8h-c n:Tc 4c n:Qc 2c n:draw n:7c",
            choose(
                say("lesson-sure-out"), Outcome("Ac n:Ad"), say("lesson-may-not-fit", card="Ac")
            ).after(say("lesson-rule-eights")),
            tasks.play("8d", "8d"),
        ),
    ),
)
