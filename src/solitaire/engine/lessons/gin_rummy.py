"""Gin Rummy: the first moves."""

from ..words import say
from . import Exercise, Outcome, tasks
from .tasks import choose

LESSONS = (
    tasks.first_moves(
        Exercise(
            {"level": "casual"},
            138,
            "",
            choose(
                say("lesson-take", card="8c"), Outcome("take"), say("lesson-left-meld", card="8c")
            ).after(say("lesson-rule-melds")),
            choose(
                say("lesson-discard"),
                Outcome("Qc"),
                say("lesson-more-deadwood", card="Qc", count=37),
            ).after(say("lesson-rule-deadwood")),
        ),
        Exercise(
            {"level": "casual"},
            19,
            ("pass n:pass draw Kc n:draw n:Qs draw Jh n:draw n:Jc draw Kd n:draw n:Th take"),
            choose(
                say("lesson-knock", card="8s"), Outcome("knock-8s"), say("lesson-no-knock", count=9)
            ).after(say("lesson-rule-knock")),
        ),
    ),
)
