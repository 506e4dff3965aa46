"""Peg Solitaire: the first moves."""

from ..words import say
from . import Exercise, Outcome, tasks
from .tasks import choose

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            1,
            "",
            choose(say("lesson-jump"), Outcome("d2-d4"), say("lesson-left-peg", card="d2")).after(
                say("lesson-rule-jump"), is_pointed=True
            ),
        ),
        Exercise(
            {},
            1,
            (
                "d6-d4 f5-d5 e7-e5 e4-e6 c7-e7 e7-e5 d5-f5 g5-e5 e2-e4 g3-e3 e4-e2 e1-e3 "
                "g4-e4 e4-e2 c1-e1 e1-e3 c4-e4 e4-e2 c2-c4 b4-d4 e2-c2 a3-c3 d3-b3 b5-d5 "
                "e5-c5 c6-c4 d4-b4"
            ),
            choose(
                say("lesson-find-jump"),
                Outcome("a5-a3"),
                say("lesson-loses"),
                Outcome("a4-c4", say("lesson-stranded", count=4)),
                Outcome("b3-b5 a5-a3", say("lesson-stranded", count=3)),
            ).after(say("lesson-rule-one-peg")),
            choose(
                say("lesson-find-jump"),
                Outcome("a3-c3 c2-c4 b4-d4"),
                say("lesson-loses"),
                Outcome("b3-b5", say("lesson-stranded", count=3)),
            ),
        ),
    ),
)
