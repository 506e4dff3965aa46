"""High or Low: the first moves."""

from ..words import say
from . import Exercise, Outcome, tasks
from .tasks import choose

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            8,
            "",
            choose(
                say("lesson-call", card="4c"),
                Outcome("higher", say("lesson-odds", higher=40, lower=8)),
                say("lesson-odds", higher=40, lower=8),
            ).after(say("lesson-rule-call")),
        ),
        Exercise(
            {},
            580,
            "higher higher higher higher",
            choose(
                say("lesson-call", card="8c"),
                Outcome("higher", say("lesson-odds", higher=24, lower=20)),
                say("lesson-odds", higher=24, lower=20),
            ).after(say("lesson-rule-gone")),
        ),
    ),
)
